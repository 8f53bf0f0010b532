/** Keeps every decimal: a shop may use more than its currency usually has. */
export function moneyText( amount: number, currency: string ): string {
	const digits = {
		minimumFractionDigits: Number.isInteger( amount ) ? 0 : 2,
		maximumFractionDigits: 8,
	};
	return `${ currency }\u00A0${ amount.toLocaleString( 'en', digits ) }`;
}
