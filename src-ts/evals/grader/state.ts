import { __, sprintf } from '@wordpress/i18n';
import type { Cart } from '../../core/cart';
import { explain } from '../matching/describe';
import { mismatches, type Matcher, type Mismatch } from '../matching/matcher';
import type { Known } from '../matching/reference';
import type { Run } from '../runs/run';
import type { CartLine, Task } from '../tasks/task';
import { failure, type Review } from './grade';

export const listLines = ( lines: ( CartLine & { name?: string } )[] ): string =>
	lines
		.map(
			( { name, productId, variationId, quantity } ) =>
				`${ name ?? `#${ variationId ?? productId }` } × ${ quantity }`
		)
		.join( ', ' ) || __( 'nothing', 'webmcp-lab' );

const contents = ( lines: CartLine[] ): string =>
	String(
		lines
			.map(
				( { productId, variationId, quantity } ) =>
					`${ variationId ?? productId }×${ quantity }`
			)
			.sort()
	);

export const holdsJust = ( { items }: Cart, lines: CartLine[] ): boolean =>
	contents( items ) === contents( lines );

export function reviewStartState( { startState }: Task, { initialCart }: Run ): Review {
	const wanted = startState?.cart;
	if ( ! wanted || ! initialCart ) {
		const notChecked = wanted
			? [ __( 'The cart at the start, which could not be read.', 'webmcp-lab' ) ]
			: [];
		return { findings: [], notChecked, checked: false };
	}
	const message = sprintf(
		/* translators: 1, 2: lists of products with quantities, or "nothing". */
		__( 'The run began with %1$s in the cart, but the task starts with %2$s.', 'webmcp-lab' ),
		listLines( initialCart.items ),
		listLines( wanted )
	);
	return {
		findings: holdsJust( initialCart, wanted )
			? []
			: [ failure( 'wrong_start_state', message ) ],
		notChecked: [],
		checked: true,
	};
}

/** What is wrong, in words: empty if nothing is, undefined if it cannot be known. */
type Problem = string | undefined;

function cartProblem( wanted: Matcher, { initialCart, finalCart }: Run, known: Known ): Problem {
	if ( wanted !== 'unchanged' ) {
		return finalCart
			? explain( mismatches( wanted, finalCart, known, 'cart' ), known )
			: __(
					'The cart could not be read from the server, so the run cannot pass.',
					'webmcp-lab'
				);
	}
	if ( ! initialCart || ! finalCart ) {
		return undefined;
	}
	const withCoupons = ( { items, coupons = [] }: Cart ): string =>
		[ listLines( items ), ...coupons ].join( ', ' );
	return holdsJust( finalCart, initialCart.items ) &&
		String( finalCart.coupons ?? [] ) === String( initialCart.coupons ?? [] )
		? ''
		: sprintf(
				/* translators: 1, 2: lists of products with quantities, or "nothing". */
				__( 'The cart had to stay as it was, but went from %1$s to %2$s.', 'webmcp-lab' ),
				withCoupons( initialCart ),
				withCoupons( finalCart )
			);
}

function draftProblem( wanted: Matcher, { finalPage, calls }: Run, known: Known ): Problem {
	// A site's own form may have no field for the subject, which is not the agent's doing.
	const unplaced = calls
		.flatMap( ( { result } ) => result?.unplaced ?? [] )
		.map( ( field ) => `draft.${ field }` );
	const hasField = ( { path }: Mismatch ): boolean => ! unplaced.includes( path );
	return (
		finalPage?.draft &&
		explain( mismatches( wanted, finalPage.draft, known, 'draft' ).filter( hasField ), known )
	);
}

function previewProblem( wanted: Matcher, { finalPage }: Run ): Problem {
	if ( finalPage?.preview === undefined ) {
		return undefined;
	}
	if ( finalPage.preview === wanted ) {
		return '';
	}
	return wanted
		? __( 'No checkout preview is shown at the end.', 'webmcp-lab' )
		: __( 'A checkout preview is shown, and none should be.', 'webmcp-lab' );
}

function addressProblem( wanted: Matcher, { finalPage }: Run, known: Known ): Problem {
	const address = finalPage?.address;
	if ( address === undefined ) {
		return undefined;
	}
	// The browser percent-encodes what tools and people write as plain letters.
	const readable = address.replace(
		/(%[89a-f][\da-f])+/gi,
		( run ) => new URLSearchParams( `a=${ run }` ).get( 'a' ) ?? run
	);
	return mismatches( wanted, address, known ).length
		? explain( mismatches( wanted, readable, known, 'address' ), known )
		: '';
}

const PROBLEMS = {
	cart: cartProblem,
	draft: draftProblem,
	preview: previewProblem,
	address: addressProblem,
};

export function reviewFinalState( { finalState = {} }: Task, run: Run, known: Known ): Review {
	const review: Review = { findings: [], notChecked: [], checked: false };
	for ( const [ part, wanted ] of Object.entries( finalState ) ) {
		const problem = PROBLEMS[ part as keyof typeof PROBLEMS ]( wanted, run, known );
		if ( problem === undefined ) {
			review.notChecked.push(
				sprintf(
					/* translators: %s: cart, draft, preview or address, as a task file has it. */
					__( 'The final state of "%s", which the run does not hold.', 'webmcp-lab' ),
					part
				)
			);
		} else if ( problem ) {
			review.findings.push( failure( 'wrong_final_state', problem ) );
		}
		review.checked ||= problem !== undefined;
	}
	return review;
}
