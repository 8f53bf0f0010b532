export const ID = { type: 'integer', minimum: 1 } as const;

export const PAGE = {
	type: 'integer',
	minimum: 1,
	maximum: 9999,
	default: 1,
} as const;

export const LIMIT = {
	type: 'integer',
	minimum: 1,
	maximum: 20,
	default: 5,
	description: 'As many as the user asked for; default 5.',
} as const;

export const LINE_KEY = {
	type: 'string',
	description: "The line's key in cart.items.",
} as const;

export const LIST_INPUT = {
	type: 'object',
	properties: { page: { ...PAGE, description: 'Only for a long list.' } },
} as const;

export const COUPON_INPUT = {
	type: 'object',
	properties: { code: { type: 'string' } },
	required: [ 'code' ],
} as const;
