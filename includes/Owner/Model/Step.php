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
		try {
			$result = Prompt::send( $request, $budget );
		} catch ( \Exception $error ) {
			// The list of models could not be fetched, or a message is malformed.
			$result = new WP_Error( 'prompt_not_sent', $error->getMessage(), array( 'status' => $error->getCode() ) );
		}
		if ( ! $result instanceof GenerativeAiResult ) {
			// After a time-out or an unreadable reply, the provider may still charge for the step.
			$may_be_charged = in_array(
				$result->get_error_code(),
				array( 'prompt_network_error', 'prompt_builder_error' ),
				true
			);
			$budget->settle( $reserved, $may_be_charged ? $reserved : 0 );
			$budget->uncount_step();
			return self::explain( $result, $budget );
		}
		$usage = $result->getTokenUsage();
		$budget->settle( $reserved, $usage->getTotalTokens() ? $usage->getTotalTokens() : $reserved );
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

	/** The code tells the browser whether to stop at once, to try again, or to go on to the next round. */
	private static function explain( WP_Error $error, Budget $budget ): WP_Error {
		$status   = (int) ( $error->get_error_data()['status'] ?? 0 );
		$is_local = in_array( $error->get_error_code(), array( 'prompt_builder_error', 'prompt_prevented' ), true );
		if ( in_array( $status, array( 401, 402, 403 ), true ) ) {
			$code = 'model_key_refused';
		} else {
			$code = ! $is_local && ( 429 === $status || $status >= 500 ) ? 'model_busy' : 'model_failed';
		}
		$message = sprintf(
			/* translators: %s: the provider's own message. */
			__( 'The model’s provider failed: %s', 'webmcp-lab' ),
			self::without_key( $error->get_error_message(), $budget->provider )
		);
		// Not a 5xx status, whose body a CDN would replace with a page of its own.
		$data = array(
			'status'      => 424,
			'spentTokens' => $budget->spent,
		);
		return new WP_Error( $code, $message, $data );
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
