import styles from '../../assets/css/storefront.css';

/** A constructed sheet needs no request, and no exception from a content security policy. */
export function adoptStyles(): void {
	const sheet = new CSSStyleSheet();
	sheet.replaceSync( styles );
	document.adoptedStyleSheets.push( sheet );
}
