<?php
declare( strict_types=1 );

namespace WebMCPLab\Owner\Model;

use WordPress\AiClient\AiClient;
use WordPress\AiClient\Messages\DTO\Message;
use WordPress\AiClient\Providers\Http\DTO\ApiKeyRequestAuthentication;
use WordPress\AiClient\Results\DTO\GenerativeAiResult;
use WP_Error;

/**
 * Gets one reply from the model, within a budget.
 *
 * @phpstan-import-type Request from Prompt
 * @phpstan-type Reply array{messages: array<mixed>[], finishReasons: string[], spentTokens: int,
 *     usage: array{inputTokens: int, outputTokens: int, totalTokens: int}}
 */
final class Step {
	/** For what a provider adds to a request, such as its own instructions on tools. */
	private const ADDED_TOKENS = 1000;

	/**
	 * @param Request $request
	 * @return Reply|WP_Error
	 */
	public static function take( Budget $budget, int $conversation, array $request ) {
		// No token is shorter than a byte, so the step cannot use more than this.
		$reserved = strlen( (string) wp_json_encode( $request ) ) + self::ADDED_TOKENS + Budget::OUTPUT_TOKENS;
		$refusal  = $budget->reserve( $conversation, Conversation::ends_in_prompt( $request['messages'] ), $reserved );
		if ( $refusal ) {
			return $refusal;
		}
		$exchange = new Exchange();
		try {
			// The list of models may be fetched first, which costs nothing.
			$model = AiClient::defaultRegistry()->getProviderModel( $budget->provider, $budget->model );
			$exchange->forget();
			$result = Prompt::send( $request, $model, $budget );
		} catch ( \Throwable $error ) {
			// The list of models could not be fetched, or a message is malformed.
			$result = new WP_Error( 'prompt_not_sent', $error->getMessage(), array( 'status' => $error->getCode() ) );
		}
		$budget->signatures = Gemini::signatures_in( $exchange->body ) + $budget->signatures;
		$budget->settle( $reserved, $exchange->billed_tokens( $reserved ), $result instanceof GenerativeAiResult );
		if ( ! $result instanceof GenerativeAiResult ) {
			return self::explain( $result, $exchange, $budget );
		}
		$usage = $result->getTokenUsage();
		return array(
			// OpenAI's provider returns each call as a candidate of its own.
			'messages'      => array_map(
				static fn ( Message $said ): array => $said->toArray(),
				$result->toMessages()
			),
			'finishReasons' => array_map(
				static fn ( $one ): string => $one->getFinishReason()->value,
				$result->getCandidates()
			),
			'spentTokens'   => $budget->spent,
			'usage'         => array(
				'inputTokens'  => $usage->getPromptTokens(),
				'outputTokens' => $usage->getCompletionTokens(),
				'totalTokens'  => $usage->getTotalTokens(),
			),
		);
	}

	/** It tells the browser whether to stop at once, to try again, or to go on to the next round. */
	private static function explain( WP_Error $error, Exchange $exchange, Budget $budget ): WP_Error {
		$is_final = $exchange->has_no_credit() || $exchange->refuses_key();
		$is_busy  = 429 === $exchange->status || $exchange->status >= 500
			|| 'prompt_network_error' === $error->get_error_code();
		/* translators: %s: the provider's own message. */
		$message = __( 'The model’s provider failed: %s', 'webmcp-lab' );
		if ( $exchange->has_no_credit() ) {
			/* translators: %s: the provider's own message. */
			$message = __(
				'The key has no credit left. Add some with the model’s provider, which says: %s',
				'webmcp-lab'
			);
		} elseif ( $is_final ) {
			/* translators: %s: the provider's own message. */
			$message = __(
				'The model’s provider refused the key. Check it under Connectors. It says: %s',
				'webmcp-lab'
			);
		}
		return new WP_Error(
			$is_busy && ! $is_final ? 'model_busy' : 'model_failed',
			sprintf( $message, self::without_key( $error->get_error_message(), $budget->provider ) ),
			array(
				// Not a 5xx status, whose body a CDN would replace with a page of its own.
				'status'      => 424,
				'spentTokens' => $budget->spent,
				'isFinal'     => $is_final,
			)
		);
	}

	/** Some providers quote the key that they refuse. */
	private static function without_key( string $text, string $provider ): string {
		$registry = AiClient::defaultRegistry();
		$login    = $registry->hasProvider( $provider )
			? $registry->getProviderRequestAuthentication( $provider )
			: null;
		return $login instanceof ApiKeyRequestAuthentication
			? str_replace( $login->getApiKey(), '[key]', $text )
			: $text;
	}
}
