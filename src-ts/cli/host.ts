import type { Browser } from 'playwright';
import type { Language } from '../evals/language';
import type { Driver } from '../evals/rounds/driver';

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
