import { addPosts, addProducts } from '../../support/catalogue';
import { expect, test } from '../../support/fixtures';

const titles = async ( agent, keyword, more = {} ) =>
	( await agent.call( 'search_posts', { keyword, ...more } ) ).posts.map(
		( { title } ) => title
	);

test.describe( 'on a blog', () => {
	test.use( { siteOptions: { plugins: [] } } );
	test.beforeEach( ( { agent } ) => agent.open() );

	test( 'words are found however they are spaced, and titles come first', async ( {
		agent,
		site,
	} ) => {
		await addPosts(
			site,
			{
				post_title: '保固與維修',
				post_content: '申請方式',
				post_date: '2020-01-01 00:00:00',
			},
			{
				post_title: '最新消息',
				post_content: '<p>維修中心搬家，保固不變。</p>',
			},
			{
				post_title: 'Tom &amp; Jerry’s <em>Wi-Fi</em>',
				post_content: 'x',
				tags_input: 'cartoons',
			}
		);
		for ( const keyword of [ '保固 維修', '維修　保固', '維修保固', '保固 -維修' ] ) {
			expect( await titles( agent, keyword ), keyword ).toEqual( [
				'保固與維修',
				'最新消息',
			] );
		}
		for ( const keyword of [
			"tom & jerry's",
			'ＷＩ－ＦＩ',
			'Tom & Jerry’s Wi-Fi',
			'cartoon',
		] ) {
			expect( await titles( agent, keyword ), keyword ).toEqual( [ 'Tom & Jerry’s Wi-Fi' ] );
		}
		expect( await agent.call( 'search_posts', { keyword: '退貨' } ) ).toMatchObject( {
			posts: [ { type: 'page' } ],
		} );
	} );

	test( 'markup and hidden text are neither searched nor read', async ( { agent, site } ) => {
		const [ id ] = await addPosts( site, {
			post_title: 'Note',
			post_content:
				'<!-- wp:paragraph --><p class="lead">Shown</p><!-- /wp:paragraph --><div style="display:none">zebra</div><script>zebra()</script>',
		} );
		for ( const keyword of [ 'paragraph', 'lead', 'zebra', '%', '_' ] ) {
			expect( await agent.call( 'search_posts', { keyword } ), keyword ).toMatchObject( {
				status: 'no_results',
				total: 0,
			} );
		}
		expect( ( await agent.call( 'get_post', { id } ) ).post.content ).toBe( 'Shown' );
	} );

	test( 'protected, private, draft and scheduled posts stay closed, even to an admin', async ( {
		agent,
		site,
	} ) => {
		const kinds = [
			{ post_password: 'x' },
			{ post_status: 'private' },
			{ post_status: 'draft' },
			{ post_status: 'future', post_date: '2099-01-01 00:00:00' },
		];
		const ids = await addPosts(
			site,
			...kinds.map( ( kind ) => ( {
				post_title: 'Secret',
				post_content: 'secret',
				...kind,
			} ) )
		);
		await agent.logIn();
		expect( await titles( agent, 'secret' ) ).toEqual( [] );
		const results = await Promise.all( ids.map( ( id ) => agent.call( 'get_post', { id } ) ) );
		expect( results.map( ( { code } ) => code ) ).toEqual( [
			'protected',
			'post_not_found',
			'post_not_found',
			'post_not_found',
		] );
		expect( JSON.stringify( results ) ).not.toMatch( /secret/i );
	} );

	test( 'a long post is paged with nothing lost, and its excerpt is short', async ( {
		agent,
		site,
	} ) => {
		const text = Array.from( { length: 2500 }, ( _, line ) => `長文${ line }𠮷` ).join( '，' );
		const [ id ] = await addPosts( site, {
			post_title: '長文',
			post_content: text,
		} );
		let read = '';
		let pages = 0;
		for ( let page = 1; page; pages++ ) {
			const { post, nextPage } = await agent.call( 'get_post', {
				id,
				page,
			} );
			expect( post.content.length ).toBeLessThanOrEqual( 6000 );
			read += post.content;
			page = nextPage;
		}
		expect( read ).toBe( text );
		expect( await agent.call( 'get_post', { id, page: pages + 1 } ) ).toMatchObject( {
			status: 'invalid_input',
			field: 'page',
		} );
		expect(
			JSON.stringify( await agent.call( 'search_posts', { keyword: '長文' } ) ).length
		).toBeLessThan( 300 );
	} );

	test( 'paging is exact, sticky posts or not', async ( { agent, site } ) => {
		const ids = await addPosts(
			site,
			...[ 1, 2, 3, 4, 5 ].map( ( number ) => ( {
				post_title: `Tea ${ number }`,
			} ) )
		);
		await site.php( 'stick_post( $args );', ids[ 0 ] );
		const pages = await Promise.all(
			[ 1, 2, 3, 4 ].map( ( page ) => titles( agent, 'tea', { limit: 2, page } ) )
		);
		expect( pages ).toEqual( [ [ 'Tea 5', 'Tea 4' ], [ 'Tea 3', 'Tea 2' ], [ 'Tea 1' ], [] ] );
	} );
} );

test( 'products and the shopper’s own pages are not posts', async ( { agent, site } ) => {
	const [ { id } ] = await addProducts( site, {
		name: 'Gadget',
		price: 1,
		catalog_visibility: 'hidden',
	} );
	await agent.open();
	expect( await titles( agent, 'gadget' ) ).toEqual( [] );
	for ( const closed of [ id, await site.php( "return wc_get_page_id( 'checkout' );" ) ] ) {
		expect( await agent.call( 'get_post', { id: closed } ) ).toMatchObject( {
			status: 'not_found',
		} );
	}
} );

test( 'reading a post as its page would leaves no warning in the log', async ( {
	agent,
	site,
} ) => {
	await agent.open();
	const { posts } = await agent.call( 'search_posts', { keyword: '測試' } );
	expect( await agent.call( 'get_post', { id: posts[ 0 ].id } ) ).toMatchObject( {
		status: 'ok',
	} );
	expect( await site.log() ).not.toContain( 'class-wp-query.php' );
} );
