import type { MoneyStyle } from '../core/money';

/** Keeps every decimal: a shop may use more than its currency usually has. */
export function moneyText( amount: number, currency: string ): string {
	const digits = {
		minimumFractionDigits: Number.isInteger( amount ) ? 0 : 2,
		maximumFractionDigits: 8,
	};
	return `${ currency }\u00A0${ amount.toLocaleString( 'en', digits ) }`;
}

/** As the shop writes it, but never rounded. */
export function shopMoneyText( amount: number, style: MoneyStyle ): string {
	const digits = Math.abs( amount )
		.toLocaleString( 'en', {
			minimumFractionDigits:
				style.trimsZeros && Number.isInteger( amount ) ? 0 : style.decimals,
			maximumFractionDigits: Math.max( 8, style.decimals ),
		} )
		.replace( /[,.]/g, ( mark ) =>
			mark === '.' ? style.decimalSeparator || mark : style.thousandSeparator
		);
	return `${ amount < 0 ? '-' : '' }${ style.prefix }${ digits }${ style.suffix }`;
}
