<?php
declare( strict_types=1 );

namespace WebMCPLab\Owner\Model;

use WordPress\AiClient\Providers\Http\DTO\RequestOptions;
use WordPress\AiClient\Providers\Models\Contracts\ModelInterface;
use WordPress\AiClient\Providers\Models\DTO\ModelConfig;
use WordPress\AiClient\Results\DTO\GenerativeAiResult;
use WordPress\AiClient\Tools\DTO\FunctionDeclaration;
use WP_Error;

/**
 * Sends one request through WordPress's AI Client.
 *
 * @phpstan-import-type Said from Conversation
 * @phpstan-type Tool array{name: string, description: string, inputSchema?: array<string, mixed>}
 * @phpstan-type Request array{system: string, messages: Said[], tools?: Tool[], schema?: array<string, mixed>}
 */
final class Prompt {
	/** Core's 30 seconds are too few for a model that thinks, and some hosts cut a request at 59. */
	private const LONGEST_WAIT_SECONDS = 50;

	/**
	 * @param Request $request
	 * @return GenerativeAiResult|WP_Error
	 */
	public static function send( array $request, ModelInterface $model, Budget $budget ) {
		$options = new RequestOptions();
		$options->setTimeout(
			(float) max( 1, min( self::LONGEST_WAIT_SECONDS - timer_float(), $budget->seconds_left() ) )
		);

		add_filter(
			'http_request_args',
			static fn ( array $args ): array => Gemini::mend( $args, $budget->signatures )
		);

		// A preference would fall back to another model, whose price the owner has not seen.
		$prompt = wp_ai_client_prompt( Conversation::for_provider( $request['messages'], $budget->provider ) )
			->using_model( $model )
			->using_model_config( self::config_with_tools( $request['tools'] ?? array(), $budget->provider ) )
			->using_system_instruction( $request['system'] )
			->using_max_tokens( Budget::OUTPUT_TOKENS )
			->using_request_options( $options );
		if ( isset( $request['schema'] ) ) {
			$prompt->as_json_response( self::for_any_provider( $request['schema'] ) );
		}
		return $prompt->generate_text_result();
	}

	/** @param Tool[] $tools */
	private static function config_with_tools( array $tools, string $provider ): ModelConfig {
		$config       = new ModelConfig();
		$declarations = array();
		foreach ( $tools as $tool ) {
			$schema         = ( $tool['inputSchema'] ?? array() ) + array(
				'type'       => 'object',
				'properties' => array(),
			);
			$schema         = self::for_any_provider( $schema );
			$declarations[] = new FunctionDeclaration( $tool['name'], $tool['description'], $schema );
		}
		if ( $declarations && 'openai' === $provider ) {
			// OpenAI's strict mode would make every optional argument required, and its plugin cannot turn it off.
			$lenient = array(
				'type'   => 'function',
				'strict' => false,
			);
			$config->setCustomOption(
				'tools',
				array_map(
					static fn ( FunctionDeclaration $tool ): array => $tool->toArray() + $lenient,
					$declarations
				)
			);
		} elseif ( $declarations ) {
			$config->setFunctionDeclarations( $declarations );
		}
		return $config;
	}

	/**
	 * PHP has read `{}` as an empty list, which no provider takes for a schema. Gemini takes no numbers as choices.
	 *
	 * @param array<mixed> $schema
	 * @return array<mixed>
	 */
	private static function for_any_provider( array $schema ): array {
		if ( in_array( $schema['type'] ?? '', array( 'integer', 'number' ), true ) && isset( $schema['enum'] ) ) {
			$schema['description'] = trim(
				( $schema['description'] ?? '' ) . ' One of: ' . implode( ', ', $schema['enum'] )
			);
			unset( $schema['enum'] );
		}
		foreach ( $schema as $key => $value ) {
			if ( is_array( $value ) ) {
				$is_list        = in_array( $key, array( 'required', 'enum', 'default', 'examples' ), true );
				$schema[ $key ] = $value || $is_list ? self::for_any_provider( $value ) : new \stdClass();
			}
		}
		return $schema;
	}
}
