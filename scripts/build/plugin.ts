import { buildBundles } from './bundles';
import { buildCharacterTables } from './characters';
import { buildDataViews } from './dataviews';
import { buildToolList } from './tools';
import { buildTranslations } from './translations';

export async function buildPlugin(): Promise< void > {
	await buildTranslations( await buildBundles() );
	await buildToolList();
	await buildCharacterTables();
	await buildDataViews();
}
