import { __ } from '@wordpress/i18n';
import { moneyText } from '../view/money';

export const formatMoney = ( amount: number | null, currency: string ): string =>
	amount === null ? __( 'No price', 'webmcp-lab' ) : moneyText( amount, currency );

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
