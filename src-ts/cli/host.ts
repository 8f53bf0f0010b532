import type { Browser } from 'playwright';
import type { Language } from '../evals/language';
import type { Driver } from '../evals/rounds/driver';
import type { Options } from './options';

/** What the runner needs of the checkout that it runs in. */
export interface Host {
	launchBrowser: () => Promise< Browser >;
	startDemoShop: (
		language?: Language
	) => Promise< { url: string; stop: () => Promise< void > } >;
	loadTranslations: ( language: Language ) => Promise< void >;
	toCart: Driver[ 'toCart' ];
	styles: string;
}

/** Gives the work a browser, and the site that was named or else a new demo shop. */
export async function inBrowser< T >(
	{ url, language }: Options,
	host: Host,
	work: ( browser: Browser, url: URL ) => Promise< T >
): Promise< T > {
	const demo = url ? undefined : await host.startDemoShop( language );
	const run = ( browser: Browser ): Promise< T > =>
		work( browser, url ?? new URL( demo?.url ?? '' ) ).finally( () => browser.close() );
	return host.launchBrowser().then( run ).finally( demo?.stop );
}
