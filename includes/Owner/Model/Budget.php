<?php
declare( strict_types=1 );

namespace WebMCPLab\Owner\Model;

use WP_Error;

/**
 * What one press of Run may spend. A conversation is one round, or one judgement of an answer.
 * Tokens are set aside before a request is sent, so the total holds even if PHP is stopped while it waits.
 */
final class Budget {
	/** The model's replies to one prompt. */
	public const STEPS = 12;
	/** For one conversation. */
	public const SECONDS = 300;
	/** For one reply, thinking included. */
	public const OUTPUT_TOKENS = 4096;

	public const MOST_TOKENS        = 20000000;
	public const MOST_CONVERSATIONS = 2000;

	public string $id;
	public string $provider;
	public string $model;
	public int $tokens;
	public int $conversations;
	public int $spent = 0;

	public int $conversation = -1;
	public int $started_at   = 0;
	public int $steps        = 0;
	/** @var array<string, string> Gemini's, in this conversation. */
	public array $signatures = array();

	public function __construct( string $provider, string $model, int $tokens, int $conversations ) {
		$this->id            = wp_generate_uuid4();
		$this->provider      = $provider;
		$this->model         = $model;
		$this->tokens        = $tokens;
		$this->conversations = $conversations;
		$this->save();
	}

	public static function find( string $id ): ?self {
		$stored = get_transient( "webmcp_lab_budget_$id" );
		return $stored instanceof self ? $stored : null;
	}

	public function seconds_left(): int {
		return $this->started_at + self::SECONDS - time();
	}

	/** Counts a step and sets its tokens aside, or says which cap forbids it. Conversations come in order. */
	public function reserve( int $conversation, bool $has_new_prompt, int $tokens ): ?WP_Error {
		if ( $conversation < $this->conversation || $conversation >= $this->conversations ) {
			return self::refusal( 'rounds', __( 'All the rounds that were started have been played.', 'webmcp-lab' ) );
		}
		if ( $conversation > $this->conversation ) {
			$this->conversation = $conversation;
			$this->started_at   = time();
			$this->signatures   = array();
			$this->steps        = 0;
		} elseif ( $has_new_prompt ) {
			$this->steps = 0;
		}
		if ( $this->steps >= self::STEPS ) {
			return self::refusal( 'steps', __( 'The model has used all the steps of this turn.', 'webmcp-lab' ) );
		}
		if ( $this->seconds_left() <= 0 ) {
			return self::refusal( 'time', __( 'The round has used all its time.', 'webmcp-lab' ) );
		}
		if ( $this->spent + $tokens > $this->tokens ) {
			return self::refusal(
				'tokens',
				__( 'The next step could go over the token limit, so it was not sent.', 'webmcp-lab' )
			);
		}
		++$this->steps;
		$this->spent += $tokens;
		$this->save();
		return null;
	}

	/** Puts what a step really used in the place of what was set aside. One without a reply may be tried again. */
	public function settle( int $reserved, int $used, bool $is_answered ): void {
		$this->spent += $used - $reserved;
		$this->steps -= (int) ! $is_answered;
		$this->save();
	}

	private function save(): void {
		set_transient( "webmcp_lab_budget_$this->id", $this, DAY_IN_SECONDS );
	}

	private static function refusal( string $cap, string $message ): WP_Error {
		return new WP_Error(
			"model_cap_$cap",
			$message,
			array( 'status' => 409 ) + array( 'isFinal' => in_array( $cap, array( 'tokens', 'rounds' ), true ) )
		);
	}
}
