/** The outcome of some tests. Failed and skipped ones are named. */
export interface Tally {
	passed: number;
	failed: string[];
	skipped: string[];
}

export const sum = ( tallies: Tally[] ): Tally => ( {
	passed: tallies.reduce( ( total, { passed } ) => total + passed, 0 ),
	failed: tallies.flatMap( ( { failed } ) => failed ),
	skipped: tallies.flatMap( ( { skipped } ) => skipped ),
} );
