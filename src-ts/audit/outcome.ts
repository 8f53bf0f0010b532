import type { Entry, Plan, Scope } from './plan';

export type Aspect =
	| 'price'
	| 'currency'
	| 'stock'
	| 'choices'
	| 'visibility'
	| 'buyable'
	| 'label'
	| 'text'
	| 'total';

/** Null is "none". A side that has nothing to say is left out. */
export type Figure = number | number[] | string | boolean | null;

export interface Sides {
	tools?: Figure;
	page?: Figure;
	cart?: Figure;
}

export interface Difference extends Sides {
	aspect: Aspect;
	/** The variation or the tool that it is about. */
	part?: string;
}

export interface Outcome {
	status: 'agrees' | 'differs' | 'not_checked' | 'left_to_page';
	prices: Sides;
	differences: Difference[];
	/** What went wrong, for one that is not checked. */
	problem?: string;
	/** What add_to_cart would take, for the check of the checkout. */
	purchase?: { productId: number; variationId?: number; quantity: number };
}

export type ProductOutcome = Entry & Outcome;

/** A shop check, as it is kept and exported. */
export interface Check {
	format: 'webmcp-lab/check';
	version: 1;
	id: string;
	scope: Scope;
	startedAt: string;
	hooked: Plan[ 'hooked' ];
	total: number;
	/** The products that are still to be checked. */
	pending: number[];
	counts: Record< Outcome[ 'status' ], number >;
	/** Of a large shop, only the first of each status. */
	products: ProductOutcome[];
	checkout?: Outcome;
}

/** So that a check of any shop fits in the history. Outcomes past this are still counted. */
export const MOST_KEPT = { agrees: 200, not_checked: 500, left_to_page: 200, differs: 2000 };

export const isFinished = ( { checkout }: Check ): boolean => checkout !== undefined;

/** The worst of its outcomes. A check that is not finished has left something unchecked. */
export function statusOf( { counts, checkout }: Check ): Outcome[ 'status' ] {
	const last = checkout?.status ?? 'not_checked';
	return (
		( [ 'differs', 'not_checked', 'agrees' ] as const ).find(
			( status ) => counts[ status ] || last === status
		) ?? last
	);
}

export const isGreen = ( check: Check ): boolean =>
	[ 'agrees', 'left_to_page' ].includes( statusOf( check ) );

export const outcomeOf = (
	prices: Sides,
	differences: Difference[],
	problem?: string
): Outcome => {
	const otherwise = problem ? 'not_checked' : 'agrees';
	return { status: differences.length ? 'differs' : otherwise, prices, differences, problem };
};
