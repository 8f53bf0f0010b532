<?php
/**
 * Pretty permalinks for PHP's built-in server.
 */

declare( strict_types=1 );

// phpcs:disable WordPress.Security.ValidatedSanitizedInput -- WordPress is not loaded yet.
$requested = rawurldecode( explode( '?', $_SERVER['REQUEST_URI'] )[0] );

// The database and the salt are dot files.
if ( false !== strpos( $requested, '/.' ) ) {
	http_response_code( 404 );
	return true;
}
if ( file_exists( $_SERVER['DOCUMENT_ROOT'] . $requested ) ) {
	return false;
}

$_SERVER['SCRIPT_NAME']     = getenv( 'SITE_PATH' ) . '/index.php';
$_SERVER['PHP_SELF']        = $_SERVER['SCRIPT_NAME'];
$_SERVER['SCRIPT_FILENAME'] = $_SERVER['DOCUMENT_ROOT'] . $_SERVER['SCRIPT_NAME'];
unset( $_SERVER['PATH_INFO'], $requested );
require $_SERVER['SCRIPT_FILENAME'];
