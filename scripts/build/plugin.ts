import { buildBundles } from './bundles';
import { buildTranslations } from './translations';

export async function buildPlugin(): Promise< void > {
	await buildTranslations( await buildBundles() );
}
