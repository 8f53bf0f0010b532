<?php
declare( strict_types=1 );

namespace WebMCPLab\Tests;

use PHPUnit\Framework\TestCase;
use WebMCPLab\Owner\Model\Gemini;

final class GeminiTest extends TestCase {
	public function test_a_call_goes_back_with_its_signature_and_an_unknown_one_with_the_stand_in(): void {
		$call  = '{"functionCall":{"name":"get_cart","args":{}}';
		$other = '{"functionCall":{"name":"get_post","args":{"id":1}}';
		$reply = '{"candidates":[{"content":{"parts":[' . $call . ',"thoughtSignature":"c2ln"}]}}]}';
		$body  = static fn ( string $one, string $two ): string
			=> "{\"contents\":[{\"parts\":[$other$one}]},{\"parts\":[$call$two},$other}]}]}";

		$this->assertSame(
			array(
				'body' => $body(
					',"thoughtSignature":"skip_thought_signature_validator"',
					',"thoughtSignature":"c2ln"'
				),
			),
			Gemini::mend( array( 'body' => $body( '', '' ) ), Gemini::signatures_in( $reply ) )
		);
		$this->assertSame(
			array( 'body' => '{"input": []}' ),
			Gemini::mend( array( 'body' => '{"input": []}' ), array() )
		);
	}
}
