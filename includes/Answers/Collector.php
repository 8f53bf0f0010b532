<?php
declare( strict_types=1 );

namespace WebMCPLab\Answers;

use WebMCPLab\Base\Failure;
use WebMCPLab\Base\Url;
use WebMCPLab\Pages\Outcome;
use WebMCPLab\Visitor\Access;
use WebMCPLab\Visitor\Language;
use WebMCPLab\Visitor\ReadOnlyVisit;
use WebMCPLab\Visitor\Session;
use WebMCPLab\Visitor\Surface;

/**
 * Lets WordPress and every plugin serve a page as they always do, and sends a tool's answer in place of it.
 *
 * The reply has `answer` or `failure`. With `redirect` or `address`, the browser asks there if it has not yet.
 * src-ts/adapters/pages.ts is the other side.
 */
final class Collector {
	private Question $question;

	/** How many output buffers were open before the page's. */
	private int $level;

	private string $html      = '';
	private ?Outcome $outcome = null;
	private bool $has_begun   = false;
	private bool $is_shown    = false;

	public static function start_if_asked( Surface $surface ): void {
		$question = Question::received( $surface );
		if ( $question ) {
			( new self( $question ) )->start();
		}
	}

	private function __construct( Question $question ) {
		$this->question = $question;
		$this->level    = ob_get_level();
	}

	private function start(): void {
		ob_start( array( $this, 'keep_output' ) );

		// The caches have been passed. To the gates and the page it is an ordinary visit.
		$_SERVER['REQUEST_METHOD'] = 'GET';
		foreach ( array( 'DONOTCACHEPAGE', 'DONOTMINIFY' ) as $constant ) {
			defined( $constant ) || define( $constant, true );
		}
		ReadOnlyVisit::start();
		Language::use_locale( $this->question->locale );
		$this->question->answer->prepare( $this->question->request );

		// WooCommerce registers its post type at 5.
		add_action( 'init', array( $this, 'begin' ), 6 );

		// A gate that ends the request cannot be caught.
		add_action( 'shutdown', array( $this, 'reply' ), PHP_INT_MIN );
	}

	public function begin(): void {
		try {
			$this->question->require_valid();
			$early = $this->question->asks_address ? array( 'address' => $this->question->address() ) : null;
		} catch ( Failure $failure ) {
			$early = array( 'failure' => $failure->to_array() );
		}
		if ( $early ) {
			$this->send( $early );
			exit;
		}
		$this->has_begun = true;
		$this->question->page->watch(
			function (): void {
				// The answer runs some of the page's hooks again, as for each hit of a search.
				if ( ! $this->outcome ) {
					$this->reply();
					exit;
				}
			}
		);
	}

	/** Runs a second time if a plugin ends the request over one hit of a search, which is then left out. */
	public function reply(): void {
		if ( $this->outcome && http_response_code() >= 500 ) {
			// The answer itself has crashed, and WordPress has said so.
			return;
		}
		$outcome = $this->outcome ??= new Outcome( $this->take_page() );
		$onward  = $outcome->redirects_to_same_page() ? array( 'redirect' => $outcome->location ) : array();
		$page    = $this->question->page;
		ob_start();
		try {
			if ( ! $this->has_begun ) {
				$url = Outcome::requested_url();
				throw $outcome->outage( $url ) ?? Access::page_withheld( $url );
			}
			$address        = $this->question->address();
			$this->is_shown = $this->is_shown || $page->read( $outcome );
			if ( ! $this->is_shown ) {
				$is_renamed = ! $outcome->redirects_to_login() && $page->is_at( $outcome->location );
				$onward    += $is_renamed ? array( 'redirect' => $outcome->location ) : array();
				$onward    += compact( 'address' );
				throw $outcome->outage( Url::readable( $address ) ) ?? $page->refusal( $outcome );
			}
			/** Fires before a read tool is answered. */
			do_action( 'webmcp_lab_before_answer' );
			$reply = array( 'answer' => $this->question->answer->answer( $this->question->request ) );
		} catch ( Failure $failure ) {
			$more  = $this->has_begun ? $this->question->answer->beside_failure( $this->question->request ) : array();
			$reply = array( 'failure' => $failure->to_array() + $more );
		}
		$this->send( $onward + $reply );
	}

	/** Also gets what a theme flushes early. */
	public function keep_output( string $output, int $phase ): string {
		$this->html .= $phase & PHP_OUTPUT_HANDLER_CLEAN ? '' : $output;
		return '';
	}

	/** Other plugins' buffers translate or change the page as they close. */
	private function take_page(): string {
		for ( $open = ob_get_level(); $open > $this->level; $open-- ) {
			ob_end_flush();
		}
		return $this->html;
	}

	/** @param array<string, mixed> $reply */
	private function send( array $reply ): void {
		remove_action( 'shutdown', array( $this, 'reply' ), PHP_INT_MIN );
		Session::discard_changes();
		ReadOnlyVisit::drop_php_session();
		for ( $open = ob_get_level(); $open > 0; $open-- ) {
			ob_end_clean();
		}
		if ( ! headers_sent() ) {
			// This takes the page's cookies away, and any leave for other origins to read the reply.
			header_remove();
			status_header( 200 );
			header( 'Content-Type: application/json; charset=utf-8' );
			header( 'Cache-Control: no-store, private' );
			header( 'X-Content-Type-Options: nosniff' );
			// It spares a first add the request for it.
			header( 'Nonce: ' . wp_create_nonce( 'wc_store_api' ) );
		}
		echo wp_json_encode( array( 'webmcp' => $reply ) );

		// Whatever is printed as the request ends must not follow the JSON.
		remove_action( 'shutdown', 'wp_ob_end_flush_all', 1 );
		ob_start( '__return_empty_string' );
	}
}
