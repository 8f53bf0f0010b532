import type { Entry, Plan, Scope } from './plan';

export type Aspect = 'price' | 'currency' | 'stock' | 'choices' | 'visibility' | 'total';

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

export const isFinished = ( { checkout }: Check ): boolean => checkout !== undefined;

/** A check that could read no page has shown nothing. */
export const isGreen = ( check: Check ): boolean =>
	isFinished( check ) &&
	! check.counts.differs &&
	check.checkout?.status !== 'differs' &&
	check.counts.agrees > 0;

export const outcomeOf = (
	prices: Sides,
	differences: Difference[],
	problem?: string
): Outcome => {
	const otherwise = problem ? 'not_checked' : 'agrees';
	return { status: differences.length ? 'differs' : otherwise, prices, differences, problem };
};
