export const CODES = {
	invalid_argument: 'An argument is missing, unknown or out of range; `field` names it.',
	missing_fields: 'The user has yet to give the details listed in `missing`.',
	tool_error: 'The tool threw an exception. After a write, the outcome is unknown.',
	tool_not_found: 'The page has no tool with that name.',
	timeout: 'The site did not answer within 10 seconds.',
	network_error: 'The connection failed, or a script of the plugin could not be loaded.',
	server_error:
		'The site sent an error, a check for bots or a page in place of data. `retryAfter` has any wait that it asked for. If it locks this visitor out, `retryable` is false.',
	rate_limited: 'The shop or its CDN limits requests. `retryAfter` has the seconds to wait.',
	form_not_found: 'The contact page shows no form that can be filled in.',
	draft_not_carried:
		'The contact page is on another origin, or the browser blocks storage, so the draft cannot travel there.',
	refused: "A site's own tool returned an `error` without a code.",
	not_offered:
		'The owner has since switched this cart tool off, or taken this Ability off the allow-list.',
	not_permitted: "The Ability's own permission check refuses this visitor.",
	not_allowed: 'The shopper declined the question that an Ability write asks.',
	unconfirmed_write:
		'The site never confirmed the write, which may have been made. Read the cart before trying again.',
	cancelled: 'The agent cancelled the call before it changed anything.',
};
