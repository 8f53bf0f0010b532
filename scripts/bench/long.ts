import type { Browser } from 'playwright';
import { count, interleave, ratio, type Figure } from './measure';
import { openShopper, type Shopper } from './shopper';
import { runPhp, runScript, startBenchSite } from './site';

const KEYWORDS = {
	'a rare name': 'zeppelin',
	'a code': 'SKU-1210',
	'a name in one of 21': '外套',
	'a word in one description': '鸚鵡螺',
	'a word in one description of 50': '馬克杯',
	'a word in every description': '材質',
	'no match': '長號',
};

async function* searchTimes(
	shopper: Shopper,
	shop: string,
	atMost: number
): AsyncGenerator< Figure > {
	for ( const [ name, keyword ] of Object.entries( KEYWORDS ) ) {
		const samples = await interleave(
			7,
			async () => {
				const { ms, body } = await shopper.tool( 'search_products', { keyword } );
				if ( ! body.total !== ( name === 'no match' ) ) {
					throw new Error( `${ keyword }: ${ JSON.stringify( body ) }` );
				}
				return ms;
			},
			async () =>
				(
					await shopper.storeApi(
						`products?search=${ keyword }&orderby=price&order=asc&per_page=5`
					)
				).ms
		);
		yield ratio( `${ shop }: ${ name }`, samples, 'ms', atMost );
	}
}

/** Products with descriptions of 3,000 Chinese characters. */
export async function* longCatalogue( browser: Browser ): AsyncGenerator< Figure > {
	const site = await startBenchSite();
	const cost = async <
		Cost = Record< 'seconds' | 'memory' | 'indexMb' | 'textMb' | 'waiting', number >,
	>(
		task: string
	): Promise< Cost > => JSON.parse( await runScript( site, 'long-texts.php', task ) );
	async function growTo( size: number ): Promise< void > {
		await runScript( site, 'seed.php', String( size ) );
		await runScript( site, 'long-texts.php', 'describe' );
	}
	try {
		const shopper = await openShopper( browser, site.url );
		await runPhp(
			site,
			"file_put_contents( WPMU_PLUGIN_DIR . '/limit.php', \"<?php ini_set( 'memory_limit', '128M' );\" );"
		);
		await growTo( 8000 );
		yield* searchTimes( shopper, '8,000 long products, unindexed', 2 );

		await growTo( 20_000 );
		const built = await cost( 'build' );
		yield count(
			'Index of 20,000 long products: seconds to build',
			Math.round( built.seconds )
		);
		yield count( 'PHP peak memory of the build: MB', built.memory, 64 );
		yield ratio(
			'Its size, against the text',
			[ [ built.indexMb ], [ built.textMb ] ],
			'MB',
			3
		);
		yield* searchTimes( shopper, '20,000 long products', 0.4 );
		yield ratio(
			'A sweep with nothing changed, against the build',
			[ [ ( await cost( 'sweep' ) ).seconds ], [ built.seconds ] ],
			's',
			0.1
		);

		const edits = await interleave(
			10,
			() => cost< number >( 'edit' ),
			() => cost< number >( 'edit-without' )
		);
		yield ratio(
			'Editing 2,000 prices, 200 at a time, against the plugin off',
			edits,
			'ms',
			1.05
		);
		yield count( 'Posts that they leave to be indexed', ( await cost( 'build' ) ).waiting, 0 );
	} finally {
		await site.stop();
	}
}
