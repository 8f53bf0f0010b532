<?php
declare( strict_types=1 );

namespace WebMCPLab\Pages;

use WebMCPLab\Base\Failure;
use WebMCPLab\Base\Text\Fold;
use WebMCPLab\Base\Url;
use WebMCPLab\Visitor\Access;
use WebMCPLab\Visitor\PageText;
use WP_Post;

// phpcs:disable WordPress.Security.EscapeOutput.ExceptionNotEscaped -- They are caught, and never printed as HTML.

/** The page of the post or page that `id` names. */
final class PostPage extends SinglePage {
	public function post(): WP_Post {
		$post = Access::post( (int) $this->request['id'] );
		if ( PageText::is_too_long( $post ) ) {
			$message = 'This page is over 4 MB, which is too long to read here. It can be read at url.';
			$details = array( 'url' => Url::readable( (string) get_permalink( $post ) ) );
			throw new Failure( 'refused', 'too_long', $message, $details );
		}
		return $post;
	}

	public function watch( callable $stop ): void {
		parent::watch( $stop );
		$is_too_long = static fn ( $post ): bool => $post instanceof WP_Post && PageText::is_too_long( $post );
		add_action( 'wp', static fn () => $is_too_long( get_queried_object() ) && $stop() );
	}

	/** @return ?string A page builder's template may draw a page without its stored content. */
	public function html(): ?string {
		$content = $this->drawing->part( 'content' );
		$title   = Fold::words( PageText::title( $this->post() ) );
		foreach ( null === $content ? $this->drawing->find( '//main//h1' ) : array() as $heading ) {
			if ( Fold::words( $this->drawing->text_of( $heading ) ) === $title ) {
				return $this->drawing->html_of( $this->drawing->find( 'ancestor::main', $heading )[0] );
			}
		}
		return $content;
	}

	protected function post_id(): int {
		return $this->post()->ID;
	}

	protected function is_drawn(): bool {
		return null !== $this->html();
	}

	protected function not_found(): Failure {
		return Access::post_not_found( (int) $this->request['id'] );
	}
}
