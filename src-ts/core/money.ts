/** How the shop writes an amount, from includes/Shop/Checkout/MoneyStyle.php. */
export interface MoneyStyle {
	currency: string;
	prefix: string;
	suffix: string;
	decimals: number;
	decimalSeparator: string;
	thousandSeparator: string;
	/** Whether a whole amount has no decimals. */
	trimsZeros: boolean;
}
