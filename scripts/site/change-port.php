<?php
/**
 * Gives a copied SQLite site its own address. Arguments: its folder, the old port, the new port.
 * Ports that the system picks have five digits, so serialised values keep their lengths.
 */

declare( strict_types=1 );

// phpcs:disable WordPress.DB.RestrictedClasses -- WordPress is not loaded.
list( , $site_folder, $old_port, $new_port ) = $argv ?? array();

$database = new PDO( "sqlite:$site_folder/wp-content/database/.ht.sqlite" );
foreach ( array( 'options.option_value', 'posts.guid', 'posts.post_content', 'postmeta.meta_value' ) as $place ) {
	list( $table, $column ) = explode( '.', $place );
	$database
		->prepare( "UPDATE wp_$table SET $column = replace( $column, :old, :new ) WHERE instr( $column, :old )" )
		->execute(
			array(
				'old' => "localhost:$old_port",
				'new' => "localhost:$new_port",
			)
		);
}
