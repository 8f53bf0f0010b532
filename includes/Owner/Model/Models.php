<?php
declare( strict_types=1 );

namespace WebMCPLab\Owner\Model;

use WordPress\AiClient\AiClient;
use WordPress\AiClient\Providers\Models\DTO\ModelRequirements;
use WordPress\AiClient\Providers\Models\DTO\RequiredOption;
use WordPress\AiClient\Providers\Models\Enums\CapabilityEnum;
use WordPress\AiClient\Providers\Models\Enums\OptionEnum;

/**
 * Lists the models of the site's connectors that can call tools.
 *
 * @phpstan-type Choice array{provider: string, id: string, name: string}
 */
final class Models {
	/** @return Choice[] In each provider's own order of preference. A provider that refuses its key has none. */
	public static function available(): array {
		if ( ! wp_supports_ai() ) {
			return array();
		}
		$requirements = new ModelRequirements(
			array( CapabilityEnum::textGeneration(), CapabilityEnum::chatHistory() ),
			array( new RequiredOption( OptionEnum::functionDeclarations(), true ) )
		);
		$choices      = array();
		foreach ( AiClient::defaultRegistry()->findModelsMetadataForSupport( $requirements ) as $found ) {
			foreach ( $found->getModels() as $model ) {
				$choices[] = array(
					'provider' => $found->getProvider()->getId(),
					'id'       => $model->getId(),
					'name'     => $found->getProvider()->getName() . ': ' . $model->getName(),
				);
			}
		}
		return $choices;
	}
}
