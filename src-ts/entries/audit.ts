import type { Check } from '../audit/outcome';
import type { Plan, Scope } from '../audit/plan';
import { newCheck, runCheck, type CheckHost } from '../audit/run-check';

// The command runs this in a tab. The admin screen has the same code in its own bundle.
Object.assign( window, {
	webmcpLabAudit(
		plan: Plan,
		scope: Scope,
		loadEntries: CheckHost[ 'loadEntries' ]
	): Promise< Check > {
		Object.assign( window, { webmcpLabConfig: plan } );
		return runCheck( newCheck( plan, scope ), plan, {
			loadEntries,
		} );
	},
} );
