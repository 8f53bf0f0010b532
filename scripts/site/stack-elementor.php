<?php
/**
 * What the stack has built with Elementor: a page, a product's description, and an unused coming-soon notice.
 */

declare( strict_types=1 );

$widget = static fn ( string $type, array $settings ): array => array(
	'id'         => substr( md5( (string) wp_json_encode( $settings ) ), 0, 7 ),
	'elType'     => 'widget',
	'widgetType' => $type,
	'settings'   => $settings,
);

// As the editor saves, which also leaves a plain copy of every widget in post_content.
$build = static function ( int $id, array ...$widgets ): void {
	// @phpstan-ignore class.notFound
	$document = Elementor\Plugin::$instance->documents->get( $id );
	$document->set_is_built_with_elementor( true );
	$container = array(
		'id'       => "c$id",
		'elType'   => 'container',
		'elements' => $widgets,
	);
	$document->save( array( 'elements' => array( $container ) ) );
};

$publish = static fn ( string $type, string $slug, string $title ): int => wp_insert_post(
	array(
		'post_type'   => $type,
		'post_name'   => $slug,
		'post_title'  => $title,
		'post_status' => 'publish',
	)
);

$panel   = static fn ( string $title, string $text ): array => array(
	'_id'         => substr( md5( $title ), 0, 7 ),
	'tab_title'   => $title,
	'tab_content' => "<p>$text</p>",
);
$widgets = array(
	$widget( 'text-editor', array( 'editor' => '<p>三代人守著同一片茶園。</p>' ) ),
	$widget(
		'text-editor',
		array(
			'editor'       => '<p>去年中秋的優惠已經結束</p>',
			'hide_desktop' => 'hidden-desktop',
			'hide_tablet'  => 'hidden-tablet',
			'hide_mobile'  => 'hidden-mobile',
		)
	),
	$widget( 'tabs', array( 'tabs' => array( $panel( '沖泡方式', '水溫九十五度，浸泡一分鐘。' ), $panel( '保存方式', '開封後請密封，避免日曬。' ) ) ) ),
);
$build( $publish( 'page', 'story', '茶園故事' ), ...$widgets );
$build( get_page_by_path( 'gift-box', OBJECT, 'product' )->ID ?? 0, ...$widgets );

$notice = $publish( 'elementor_library', 'coming-soon', '即將開幕' );
update_post_meta( $notice, '_elementor_template_type', 'page' );
update_post_meta( $notice, '_wp_page_template', 'elementor_canvas' );
$build( $notice, $widget( 'heading', array( 'title' => '即將開幕，敬請期待' ) ) );
update_option( 'elementor_maintenance_mode_template_id', $notice );
