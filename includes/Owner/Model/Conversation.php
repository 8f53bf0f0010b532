<?php
declare( strict_types=1 );

namespace WebMCPLab\Owner\Model;

use WordPress\AiClient\Messages\DTO\Message;

/**
 * The messages of one conversation, in the AI Client's array form. The browser carries them from step to step.
 *
 * @phpstan-type Part array{type: string, channel?: string, text?: string, thoughtSignature?: string,
 *     functionCall?: array{id?: string, name?: string, args?: mixed}, functionResponse?: array<string, mixed>}
 * @phpstan-type Said array{role: string, parts: Part[]}
 */
final class Conversation {
	/** Gemini wants the results of parallel calls in one message. OpenAI's provider refuses that. */
	private const GROUPS_RESULTS = array( 'google' );

	/**
	 * @param Said[] $messages
	 * @return Message[] What this provider takes.
	 */
	public static function for_provider( array $messages, string $provider ): array {
		$sent = array();
		foreach ( $messages as $message ) {
			$parts = array_values( array_filter( $message['parts'], array( self::class, 'can_be_sent_back' ) ) );
			$parts = array_map( array( self::class, 'with_object_arguments' ), $parts );
			if ( ! $parts ) {
				continue;
			}
			$last = count( $sent ) - 1;
			if ( in_array( $provider, self::GROUPS_RESULTS, true )
				&& isset( $parts[0]['functionResponse'], $sent[ $last ]['parts'][0]['functionResponse'] ) ) {
				array_push( $sent[ $last ]['parts'], ...$parts );
			} else {
				$sent[] = compact( 'parts' ) + $message;
			}
		}
		// @phpstan-ignore argument.type (fromArray() checks each message, and throws for a wrong one.)
		return array_map( array( Message::class, 'fromArray' ), $sent );
	}

	/**
	 * Whether the user has said something since the model last did.
	 *
	 * @param Said[] $messages
	 */
	public static function ends_in_prompt( array $messages ): bool {
		return isset( $messages[ count( $messages ) - 1 ]['parts'][0]['text'] );
	}

	/**
	 * Providers refuse empty text, and thinking whose signature their plugin has dropped.
	 *
	 * @param Part $part
	 */
	private static function can_be_sent_back( array $part ): bool {
		return isset( $part['thoughtSignature'] )
			|| ! isset( $part['text'] )
			|| ( '' !== $part['text'] && 'thought' !== ( $part['channel'] ?? '' ) );
	}

	/**
	 * @param Part $part
	 * @return Part
	 */
	private static function with_object_arguments( array $part ): array {
		if ( isset( $part['functionCall'] ) && empty( $part['functionCall']['args'] ) ) {
			$part['functionCall']['args'] = new \stdClass();
		}
		return $part;
	}
}
