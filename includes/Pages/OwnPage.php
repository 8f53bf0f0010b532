<?php
declare( strict_types=1 );

namespace WebMCPLab\Pages;

/** The checkout or the account. It is not drawn, and is answered even where it would send the visitor away. */
final class OwnPage extends Page {
	public function address(): string {
		return (string) wc_get_page_permalink( $this->kind );
	}

	public function watch( callable $stop ): void {
		LateBlocks::defer_patterns();
		LateBlocks::defer_types();
		self::at_end_of( 'template_redirect', $stop );
	}

	public function read( Outcome $outcome ): bool {
		$name = static fn ( string $url ): array => array_slice( Outcome::segments( $url ), -1 );
		return did_action( 'wp_loaded' ) && $name( Outcome::requested() ) === $name( $this->address() );
	}
}
