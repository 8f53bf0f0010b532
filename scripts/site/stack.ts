import { symlink } from 'node:fs/promises';
import { join } from 'node:path';
import { devices } from 'playwright';
import { run } from '../lib/programs';
import { themeFolder } from './downloads';
import type { Site } from './site';

/** "The stack" is a typical shop: the demo shop with all of these active together. */
export const STACK_PLUGINS = [
	'woocommerce',
	'age-gate',
	'elementor',
	'post-views-counter',
	'yikes-inc-easy-custom-woocommerce-product-tabs',
	'woo-min-max-quantity-step-control-single',
	'advanced-coupons-for-woocommerce-free',
	'ecpay-ecommerce-for-woocommerce',
	'flexible-shipping',
	'woocommerce-google-analytics-integration',
	'pixelyoursite',
	'side-cart-woocommerce',
	'wordpress-seo',
	'limit-login-attempts-reloaded',
	'cookie-notice',
	'yith-woocommerce-wishlist',
	'woo-cart-abandonment-recovery',
	'points-and-rewards-for-woocommerce',
];

export const STACK_THEME = 'astra';

/** The age gate and the cookie notice take a headless browser for a crawler, and let it through. */
export const SHOPPER_USER_AGENT = devices[ 'Desktop Chrome' ].userAgent;

/** Plugins finish installing in wp-admin, and the side cart stores its defaults only there. */
async function visitAdmin( { url }: Site ): Promise< void > {
	const login = await fetch( `${ url }/wp-login.php`, {
		method: 'POST',
		body: new URLSearchParams( { log: 'admin', pwd: 'password' } ),
		redirect: 'manual',
	} );
	const cookies = login.headers.getSetCookie().map( ( cookie ) => cookie.split( ';' )[ 0 ] );
	// Several plugins each send the first visit to a welcome page of their own.
	for ( let tries = STACK_PLUGINS.length; tries > 0; tries-- ) {
		const page = await fetch(
			`${ url }/wp-admin/admin.php?page=side-cart-woocommerce-settings`,
			{
				headers: { Cookie: cookies.join( '; ' ) },
				redirect: 'manual',
			}
		);
		await page.text();
		if ( page.ok ) {
			return;
		}
	}
	throw new Error( 'The side cart’s settings page did not open.' );
}

/** Sets up a demo shop on which the stack's plugins have just been activated. Needs the machine's PHP. */
export async function setUpStack( site: Site ): Promise< void > {
	const runScript = ( file: string ): Promise< string > =>
		run( 'php', [ '-d', 'memory_limit=512M', join( __dirname, file ) ], site.folder );

	await symlink(
		themeFolder( STACK_THEME ),
		join( site.folder, 'wp-content/themes', STACK_THEME ),
		'junction'
	);
	await visitAdmin( site );
	// Plugins read their settings as they load, so the content needs a process of its own.
	await runScript( 'stack-settings.php' );
	await runScript( 'stack-content.php' );
}
