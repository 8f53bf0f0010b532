<?php
declare( strict_types=1 );

namespace WebMCPLab\Owner;

/** Registers the routes of the admin screen. */
final class Routes {
	/** A shopper's request to the Store API is spared the loading of them all. */
	public static function register(): void {
		if ( str_starts_with( (string) ( $GLOBALS['wp']->query_vars['rest_route'] ?? '' ), '/wc/store/' ) ) {
			return;
		}
		Activity\Endpoints::register();
		Audit\Routes::register();
		Evals\Route::register();
		Health\LastVisit::register_route();
		History\Routes::register();
		Model\Routes::register();
		AdminRoute::add( 'POST', '/index', array( SearchIndex::class, 'update_now' ) );
	}
}
