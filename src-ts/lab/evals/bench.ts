import type { Finishing } from './finishing';
import type { Library } from './library';
import type { Recording } from './recording';

/** What the panels that record and grade runs have in common. */
export interface Bench extends Finishing {
	recording: Recording;
	library: Library;
}
