import type { Browser } from 'playwright';
import { SHOPPER_USER_AGENT } from '../site/stack';
import { journeyTimes } from './journey';
import { ratio, type Figure } from './measure';
import { openShopper, PUBLIC_PAGE, type Shopper } from './shopper';
import { startStack } from './stack';
import { addTimes, readTimes, searchTimes, tenLineTimes, unknownReadTimes } from './tool-times';

const TARGETS = {
	'Demo shop': { search: 1.5, read: 0.75, add: 1.2, tenLines: 0.6, journey: 0.5 },
	'The stack': { search: 1.15, read: 0.95, add: 2.2, tenLines: 0.6, journey: 0.5 },
};

async function* figuresOf(
	shop: keyof typeof TARGETS,
	browser: Browser,
	url: string,
	seed?: () => Promise< unknown >
): AsyncGenerator< Figure > {
	const { search, read, add, tenLines, journey } = TARGETS[ shop ];
	const row = ( measure: string, samples: [ number[], number[] ], atMost: number ): Figure =>
		ratio( `${ shop }: ${ measure }`, samples, 'ms', atMost );
	const guest = async (): Promise< Shopper > =>
		openShopper(
			await browser.newContext( { userAgent: SHOPPER_USER_AGENT } ),
			url,
			PUBLIC_PAGE
		);
	const withTwoGuests = async ( times: typeof searchTimes ): ReturnType< typeof times > => {
		const guests = [ await guest(), await guest() ] as const;
		const samples = await times( ...guests );
		await Promise.all( guests.map( ( { page } ) => page.context().close() ) );
		return samples;
	};

	yield row( 'search, against the Store API’s', await withTwoGuests( searchTimes ), search );
	yield row(
		'`get_product` of a hit, against fetching its page',
		await withTwoGuests( readTimes ),
		read
	);
	yield row(
		'an add of a product just read, against the Store API’s',
		await withTwoGuests( addTimes ),
		add
	);
	yield row(
		'find, read, add and preview, against the pages',
		await journeyTimes( browser, url ),
		journey
	);

	// The demo shop has too few products for the rest.
	await seed?.();
	yield row(
		'ten unread lines in one call, against ten calls',
		await tenLineTimes( guest ),
		tenLines
	);
	yield {
		...row(
			'`get_product` of an unknown id, against fetching its page',
			await withTwoGuests( unknownReadTimes ),
			Infinity
		),
		target: '',
		met: undefined,
	};
}

/** The tools on a public page against the shop's own ways, on the demo shop and on the stack. */
export async function* pages(
	browser: Browser,
	demoUrl: string,
	seedDemo: () => Promise< unknown >
): AsyncGenerator< Figure > {
	yield* figuresOf( 'Demo shop', browser, demoUrl, seedDemo );
	const stack = await startStack();
	try {
		yield* figuresOf( 'The stack', browser, stack.url );
	} finally {
		await stack.stop();
	}
}
