<?php
/**
 * Loads the real site that `npm test` has set up.
 */

declare( strict_types=1 );

$_SERVER['HTTP_HOST'] = 'localhost';
require getenv( 'SITE_FOLDER' ) . '/wp-load.php';
