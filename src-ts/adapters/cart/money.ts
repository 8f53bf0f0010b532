/**
 * An amount in the Store API's minor units as an ordinary number, or null if it is not one.
 * Shifting the point in the text gives the double nearest to the decimal amount.
 */
export const fromMinorUnits = ( minor: string | null, decimals: number ): number | null =>
	minor !== null && /^-?\d+$/.test( minor ) ? Number( `${ minor }e-${ decimals }` ) + 0 : null;
