import type { OpenProduct, PagePort } from '../core/page';

/** The classic form has its product's id on the button, and a block's form in a hidden input. */
const PRODUCT_FIELD = 'form [name=add-to-cart]';

function openProductId( fields: HTMLInputElement[] ): number {
	const { className, classList } = document.body;
	if ( classList.contains( 'single-product' ) ) {
		const id = Number( className.match( /\bpostid-(\d+)/ )?.[ 1 ] );
		if ( id ) {
			return id;
		}
	}
	// Any other page counts if it has the form of just one product, as [product_page] draws it.
	const ids = new Set( fields.map( ( { value } ) => Number( value ) ) );
	return ids.size === 1 ? ( [ ...ids ][ 0 ] ?? 0 ) : 0;
}

function openProduct(): OpenProduct | undefined {
	const fields = [ ...document.querySelectorAll< HTMLInputElement >( PRODUCT_FIELD ) ];
	const productId = openProductId( fields );
	if ( ! productId ) {
		return undefined;
	}
	const form = fields.find( ( { value } ) => Number( value ) === productId )?.form;
	const values = form ? new FormData( form ) : new FormData();
	const options = [ ...values ].filter(
		( [ name, value ] ) => name.startsWith( 'attribute_' ) && value
	);
	return {
		productId,
		variationId: Number( values.get( 'variation_id' ) ) || undefined,
		options: Object.fromEntries( options ) as Record< string, string >,
		quantity: Number( values.get( 'quantity' ) ) || undefined,
	};
}

export const openPage: PagePort = { address: () => location.href, openProduct };

/** The open page's own address by its post's id, which spares a tool the request for it. */
export function openAddress(): Record< string, string > {
	const id = document.body.className.match( /\b(?:postid|page-id)-(\d+)/ )?.[ 1 ];
	const link = document.querySelector< HTMLLinkElement >( 'link[rel=canonical]' );
	return id && link ? { [ id ]: link.href } : {};
}
