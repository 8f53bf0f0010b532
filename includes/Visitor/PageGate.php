<?php
declare( strict_types=1 );

namespace WebMCPLab\Visitor;

use WebMCPLab\Base\PluginHooks;
use WP_Post;
use WP_Query;

defined( 'ABSPATH' ) || exit;

/** Asks other plugins whether they keep this visitor from a post's page: by its query, a redirect or its template. */
final class PageGate {
	private const QUERY_HOOKS = array(
		'parse_query',
		'pre_get_posts',
		'posts_where',
		'posts_clauses',
		'posts_results',
		'the_posts',
	);

	private const ACTIONS = array( 'wp', 'template_redirect' );

	private const TEMPLATE_HOOKS = array( 'single_template', 'page_template', 'template_include' );

	/** A template that runs none of these for the post shows something else in its place. */
	private const SHOWING_HOOKS = array(
		'the_content',
		'woocommerce_short_description',
		'woocommerce_get_price_html',
	);

	public static function may_withhold(): bool {
		return PluginHooks::exist( 'post_password_required', ...self::QUERY_HOOKS, ...self::TEMPLATE_HOOKS )
			|| self::has_actions();
	}

	public static function has_actions(): bool {
		return PluginHooks::exist( ...self::ACTIONS );
	}

	/** @return bool False if a plugin turns the visitor away from the page at this address. */
	public static function run_actions( string $address ): bool {
		$dry_run = new DryRun( $address );
		foreach ( self::ACTIONS as $action ) {
			$argument = 'wp' === $action ? $GLOBALS['wp'] : '';
			foreach ( PluginHooks::on( $action ) as $entry ) {
				if ( $dry_run->turns_away( $action, static fn () => $entry['function']( $argument ) ) ) {
					return false;
				}
			}
		}
		return true;
	}

	/** @param WP_Query $query The main query, set to the post. It is left at the start of the post's loop. */
	public static function lets_through( WP_Query $query, WP_Post $post, bool $draws_template ): bool {
		if ( PluginHooks::exist( ...self::QUERY_HOOKS ) ) {
			$query->query( (array) $query->query );
			if ( ( $query->post->ID ?? 0 ) !== $post->ID ) {
				return false;
			}
		}
		$query->in_the_loop = false;
		$address            = (string) get_permalink( $post );
		if ( ! self::run_actions( $address ) || $query->is_404() || post_password_required( $post ) ) {
			return false;
		}
		if ( $draws_template && ! self::template_shows( $post, new DryRun( $address ) ) ) {
			return false;
		}
		$query->rewind_posts();
		$query->the_post();
		return true;
	}

	private static function template_shows( WP_Post $post, DryRun $dry_run ): bool {
		if ( ! PluginHooks::exist( ...self::TEMPLATE_HOOKS ) ) {
			return true;
		}
		$usual    = ABSPATH . WPINC . '/template-canvas.php';
		$template = $usual;
		$choose   = static function () use ( $post, &$template ): void {
			$type     = 'page' === $post->post_type ? 'page' : 'single';
			$template = PluginHooks::apply( "{$type}_template", $template, $type, array( "$type.php" ) );
			$template = PluginHooks::apply( 'template_include', $template );
		};
		if ( $dry_run->turns_away( 'template_include', $choose ) ) {
			return false;
		}
		if ( $template === $usual || ! is_string( $template ) || ! is_file( $template ) ) {
			return true;
		}

		$shown = false;
		$note  = static function ( $value ) use ( $post, &$shown ) {
			$shown = $shown || get_the_ID() === $post->ID;
			return $value;
		};
		array_map( static fn ( string $hook ) => add_filter( $hook, $note ), self::SHOWING_HOOKS );
		// A theme's layout may fail outside a page load, which says nothing about access.
		$output = $dry_run->output_of( static fn () => load_template( $template, false ) );
		array_map( static fn ( string $hook ) => remove_filter( $hook, $note ), self::SHOWING_HOOKS );
		return $shown || null === $output;
	}
}
