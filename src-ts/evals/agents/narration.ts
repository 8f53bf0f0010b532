import type { Cart } from '../../core/cart';
import type { Product, ProductSummary } from '../../core/catalog';
import type { Post, PostSummary } from '../../core/posts';

/** The fields of the built-in tools' results that are worth telling. */
interface Told {
	status?: string;
	error?: string;
	currency?: string;
	products?: ProductSummary[];
	product?: Product & { weight?: { value: number; unit: string }; reviews?: { text: string }[] };
	posts?: PostSummary[];
	post?: Post;
	draft?: Record< string, string >;
	added?: number;
	cart?: Cart;
	url?: string;
	paymentMethods?: string[];
	orders?: { number: string; status: string }[];
}

const cartLines = ( { items, totals, currency }: Cart ): string[] =>
	items.length
		? [
				...items.map(
					( { name, quantity, lineTotal } ) => `${ name } × ${ quantity }: ${ lineTotal }`
				),
				`Total: ${ currency } ${ totals.total }.`,
			]
		: [ 'The cart is empty. What would you like to add?' ];

/** A result in plain lines. It knows nothing of the task, so a fact that it states came from the site. */
export function narrate( result: unknown ): string {
	const {
		status,
		error,
		currency,
		products,
		product,
		posts,
		post,
		draft,
		added,
		cart,
		url,
		paymentMethods,
		orders,
	}: Told = Object( result );
	if ( typeof error === 'string' ) {
		return `That did not work. ${ error }`;
	}
	const quote = ( { name, price, inStock }: Product | ProductSummary ): string =>
		`${ name }: ${ currency } ${ price }${ inStock ? '' : ', sold out' }`;
	// Another site's tools may use the same field names for other things.
	const lines = status
		? [
				status === 'no_results' && 'Nothing was found.',
				products?.map( quote ),
				product && [ quote( product ), product.description ],
				product?.choices?.map(
					( { name, values } ) => `${ name }: ${ values.join( ', ' ) }`
				),
				product?.variations?.map(
					( { options, price } ) =>
						`${ Object.values( options ).join( ' / ' ) }: ${ price }`
				),
				product?.weight && `${ product.weight.value } ${ product.weight.unit }`,
				product?.reviews?.map( ( { text } ) => `> ${ text }` ),
				paymentMethods,
				orders?.map( ( order ) => `${ order.number }: ${ order.status }` ),
				posts?.map( ( { title } ) => title ),
				post && [ post.title, post.content ],
				draft &&
					`The form is filled in for you to check: ${ Object.values( draft ).join( ' / ' ) }`,
				added && `Added ${ added } to the cart.`,
				cart && cartLines( cart ),
				cart?.needsStore && 'Pick the store (門市) on the checkout page.',
				status === 'navigating' && `Opening ${ url }`,
			]
		: [];
	const text = lines.flat().filter( Boolean ).join( '\n' );
	return (
		text ||
		( status === 'ok' && Object.hasOwn( Object( result ), 'cart' )
			? 'Done.'
			: ( JSON.stringify( result ) ?? '' ) )
	);
}
