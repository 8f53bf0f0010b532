import { __ } from '@wordpress/i18n';

/** Keeps every decimal: a shop may use more than its currency usually has. */
export function formatMoney( amount: number | null, currency: string ): string {
	if ( amount === null ) {
		return __( 'No price', 'webmcp-lab' );
	}
	const digits = {
		minimumFractionDigits: Number.isInteger( amount ) ? 0 : 2,
		maximumFractionDigits: 8,
	};
	return `${ currency }\u00A0${ amount.toLocaleString( 'en', digits ) }`;
}

export function formatQuote(
	{ price, priceMax }: { price: number | null; priceMax?: number },
	currency: string
): string {
	return (
		formatMoney( price, currency ) +
		( priceMax ? ` – ${ formatMoney( priceMax, currency ) }` : '' )
	);
}

export const messageOf = ( error: unknown ): string =>
	error instanceof Error ? error.message : String( error );
