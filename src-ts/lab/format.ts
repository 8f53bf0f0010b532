import { __ } from '@wordpress/i18n';
import { findNumerals } from '../evals/matching/numbers';
import { fold } from '../evals/matching/text';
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

/** A number as a person types it, such as "NT$2,000" or "兩千". Other text is left for the tool to refuse. */
export function typedNumber( text: string ): number | string {
	const bare = fold( text ).replace( /^[a-z]{0,3}\p{Sc}? ?(?=\d)| ?(元|塊|\p{Sc})$/gu, '' );
	const [ numeral ] = findNumerals( bare );
	return (
		( numeral?.start === 0 && numeral.end === bare.length
			? numeral.readings[ 0 ]
			: undefined ) ?? text.trim()
	);
}
