<?php
declare( strict_types=1 );

namespace WebMCPLab\Answers;

use WebMCPLab\Base\Failure;
use WebMCPLab\Base\Settings;
use WebMCPLab\Base\Tools;
use WebMCPLab\Base\Url;
use WebMCPLab\Pages\Page;
use WebMCPLab\Pages\SinglePage;
use WebMCPLab\Visitor\Access;
use WebMCPLab\Visitor\Surface;
use WP_REST_Request;

// phpcs:disable WordPress.Security.EscapeOutput.ExceptionNotEscaped -- They are caught, and never printed as HTML.

/** What a tool asks of a page. It comes as a POST of JSON, which no page cache answers or keeps. */
final class Question {
	private const MOST_BYTES = 65536;

	public WP_REST_Request $request;
	public Page $page;

	/** @var Answer<Page> */
	public Answer $answer;

	public string $locale;

	/** Whether the browser does not know the page's address, and asks only for that. */
	public bool $asks_address;

	private bool $is_for_shop;

	/** @return ?self Null for any other request, and for a tool that this visitor does not have. */
	public static function received( Surface $surface ): ?self {
		// phpcs:ignore WordPress.Security -- No other site can make a browser send the header, and nothing is changed.
		if ( 'POST' !== ( $_SERVER['REQUEST_METHOD'] ?? '' ) || $_POST || ! Url::is_page_request() ) {
			return null;
		}
		// phpcs:ignore WordPress.WP.AlternativeFunctions -- The request's body.
		$body = json_decode( (string) file_get_contents( 'php://input', false, null, 0, self::MOST_BYTES ), true );
		$tool = is_string( $body['tool'] ?? null ) ? $body['tool'] : '';
		$kind = Tools::all()[ $tool ]['page'] ?? null;

		$question = $kind && $surface->offers( $tool ) ? new self( $tool, $kind, $body ) : null;
		return $question && $question->is_for_shop && ! Access::has_woocommerce() ? null : $question;
	}

	/** @param array<string, mixed> $body */
	private function __construct( string $tool, string $kind, array $body ) {
		$this->request = new WP_REST_Request( 'GET', $tool, array( 'args' => Tools::all()[ $tool ]['arguments'] ) );
		$this->request->set_query_params( (array) ( $body['args'] ?? array() ) );
		$this->asks_address = ! empty( $body['locate'] );
		$this->is_for_shop  = ! str_starts_with( $kind, 'post' );

		/** @var class-string<Answer<Page>> $answer */
		$answer       = __NAMESPACE__ . '\\' . str_replace( '_', '', ucwords( $tool, '_' ) );
		$page         = Page::CLASSES[ $kind ];
		$this->page   = new $page( $kind, $this->request );
		$this->answer = new $answer( $this->page );

		// A post's own page has its own language.
		$this->locale = $this->page instanceof SinglePage ? '' : Settings::text( $body['locale'] ?? null );
	}

	/** @throws Failure If the page stays closed, whatever it would show this visitor. */
	public function address(): string {
		$this->is_for_shop ? Access::require_open_shop() : Access::require_open_site();
		return $this->page->address();
	}

	/** Keeps the declared arguments, with their defaults. No refusal repeats a value. */
	public function require_valid(): void {
		$values = array();
		foreach ( $this->request->get_attributes()['args'] as $name => $schema ) {
			$value = $this->request[ $name ] ?? $schema['default'] ?? null;
			if ( null === $value ? $schema['required'] : true !== rest_validate_value_from_schema( $value, $schema ) ) {
				$message = "$name is missing or out of range.";
				throw new Failure( 'invalid_input', 'invalid_argument', $message, array( 'field' => $name ) );
			}
			$values[ $name ] = null === $value ? null : rest_sanitize_value_from_schema( $value, $schema );
		}
		$this->request->set_query_params( $values );
	}
}
