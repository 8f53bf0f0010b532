<?php
declare( strict_types=1 );

namespace WebMCPLab\Pages;

use WebMCPLab\Base\Failure;
use WebMCPLab\Base\PluginHooks;
use WebMCPLab\Visitor\Access;
use WebMCPLab\Visitor\ProductAddress;
use WebMCPLab\Visitor\ReadOnlyVisit;

/** The page of one post or product, drawn up to its footer. */
abstract class SinglePage extends Page {
	/** Set by read(). */
	public Drawing $drawing;

	protected Marks $marks;

	/** The post that WordPress found at the address. */
	protected int $queried_id = 0;

	/** @throws Failure If it stays closed. */
	abstract protected function post_id(): int;

	abstract protected function is_drawn(): bool;

	/** @throws Failure If it does not exist for this visitor. */
	abstract protected function not_found(): Failure;

	public function address(): string {
		return (string) get_permalink( $this->post_id() );
	}

	public function watch( callable $stop ): void {
		$this->marks = new Marks();
		// A block template is fitted to the patterns in it before it is drawn.
		if ( ! wp_is_block_theme() ) {
			LateBlocks::defer_patterns();
		}
		self::at_end_of( 'template_redirect', array( $this, 'mark_parts' ) );
		add_action( 'get_footer', $stop, PHP_INT_MIN );
		add_action( 'wp_footer', $stop, PHP_INT_MIN );
	}

	public function mark_parts(): void {
		$is_shop          = Access::has_woocommerce() && is_shop();
		$this->queried_id = $is_shop ? wc_get_page_id( 'shop' ) : ( is_author() ? 0 : get_queried_object()->ID ?? 0 );
		$this->marks->follow_filter( 'the_content', 'content', array( $this, 'own_content' ) );

		// A post in several pages is read as one.
		add_filter( 'content_pagination', static fn ( array $pages ): array => array( implode( "\n", $pages ) ) );
		add_filter( 'pre_render_block', fn ( $html, array $block ) => $this->skips( $block ) ? '' : $html, 10, 2 );
		add_filter( 'show_admin_bar', '__return_false', PHP_INT_MAX );
		self::skip_assets();
		// The reads of one list run side by side, and would queue for a plugin's PHP session.
		ReadOnlyVisit::drop_php_session();
	}

	/** @return string[] */
	public function own_content(): array {
		if ( get_the_ID() !== $this->queried_id ) {
			return array();
		}
		$content = get_the_content();
		return array( $content, str_replace( ']]>', ']]&gt;', $content ), get_post()->post_content ?? '' );
	}

	public function read( Outcome $outcome ): bool {
		$id = $this->post_id();
		if ( ! $outcome->is_ok() || $this->queried_id !== $id || post_password_required( $id ) ) {
			return false;
		}
		$this->drawing = new Drawing( $outcome->html, $this->marks );
		return $this->is_drawn();
	}

	public function is_at( string $location ): bool {
		return ProductAddress::post_id( $location ) === $this->post_id();
	}

	public function refusal( Outcome $outcome ): Failure {
		return in_array( $outcome->status, array( 404, 410 ), true ) ? $this->not_found() : parent::refusal( $outcome );
	}

	/** @param array<string, mixed> $block */
	protected function skips( array $block ): bool {
		$is_extra = self::is_frame( $block )
			|| in_array( $block['blockName'], array( 'core/comments', 'core/query' ), true );
		return $is_extra && ! doing_filter( 'the_content' );
	}

	/** WordPress's own styles and scripts are slow to print, and no answer reads them. */
	private static function skip_assets(): void {
		remove_action( 'wp_enqueue_scripts', 'wp_enqueue_global_styles' );
		foreach ( array( 'wp_print_styles', 'wp_print_head_scripts', 'wp_print_font_faces' ) as $printer ) {
			remove_action( 'wp_head', $printer, (int) has_action( 'wp_head', $printer ) );
		}
		if ( ! PluginHooks::exist( 'wp_template_enhancement_output_buffer' ) ) {
			add_filter( 'wp_should_output_buffer_template_for_enhancement', '__return_false', PHP_INT_MAX );
		}
	}
}
