import { createChecker } from '../audit/checker';
import { readCheckoutTotal } from '../audit/checkout-reading';

// The command runs this in a guest's tab. The admin screen has the same code in its own bundle.
Object.assign( window, { webmcpLabAudit: { createChecker, readCheckoutTotal } } );
