import apiFetch from '@wordpress/api-fetch';
import { __, sprintf } from '@wordpress/i18n';
import { createPages } from '../../adapters/pages';
import type { SiteConfig } from '../../core/site';
import { messageOf } from '../../evals/errors';
import { siteStore } from '../../evals/store/site-store';
import { el, fill, type Child } from '../../view/elements';
import { setPageOnly } from '../check/page-only';
import { taskOf, type Visit } from './visit-task';

/** From includes/Owner/Activity/Tab.php. */
const config = (): { site: SiteConfig; tasksUrl: string } =>
	Reflect.get( window, 'webmcpLabConfig' );

async function makeSynonym( { keyword }: { keyword: string }, fields: FormData ): Promise< Child > {
	await apiFetch( {
		path: '/webmcp-lab/v1/activity/synonym',
		method: 'POST',
		data: { keyword, meaning: fields.get( 'meaning' ) },
	} );
	const { site } = config();
	const { ask } = createPages( site );
	type Found = { products?: { name: string }[]; posts?: { title: string }[] };
	const [ shop, posts ] = await Promise.all( [
		site.shop === 'open' ? ask< Found >( 'search_products', 'shop', { keyword } ) : undefined,
		ask< Found >( 'search_posts', 'posts', { keyword } ),
	] );
	const names = [
		...( shop?.products ?? [] ).map( ( { name } ) => name ),
		...( posts.posts ?? [] ).map( ( { title } ) => title ),
	];
	return names.length
		? /* translators: %s: names of products and posts. */
			sprintf( __( 'Saved. It now finds: %s', 'webmcp-lab' ), names.join( ', ' ) )
		: __(
				'Saved, but it still finds nothing. Try a word from a product’s name.',
				'webmcp-lab'
			);
}

async function leaveToPage( { id }: { id: number } ): Promise< Child > {
	await setPageOnly( { kind: 'product', id, name: '' }, true );
	return __( 'Agents are now sent to this product’s page.', 'webmcp-lab' );
}

async function makeTask( visit: Visit ): Promise< Child > {
	const task = taskOf( visit );
	if ( ! task ) {
		return __(
			'No task can be made: what the failed call needs, such as a coupon code, is not kept.',
			'webmcp-lab'
		);
	}
	await siteStore.put( 'task', [ task ] );
	return el(
		'a',
		{ href: config().tasksUrl },
		__( 'Saved. Run it in the Tasks tab.', 'webmcp-lab' )
	);
}

const ACTIONS: Record< string, ( given: never, fields: FormData ) => Promise< Child > > = {
	synonym: makeSynonym,
	'page-only': leaveToPage,
	task: makeTask,
};

/** Carries out one of the tab's forms, once at a time, and says in it what came of that. */
export function handleForm( form: HTMLFormElement ): void {
	const output = form.querySelector( 'output' ) as HTMLOutputElement;
	form.onsubmit = async ( event ) => {
		event.preventDefault();
		if ( form.ariaBusy ) {
			return;
		}
		form.ariaBusy = 'true';
		const given = JSON.parse( form.dataset.given ?? '' ) as never;
		const acting = ACTIONS[ form.dataset.action ?? '' ]?.( given, new FormData( form ) );
		const said = await acting?.catch( messageOf );
		form.ariaBusy = null;
		fill( output, said );
	};
}
