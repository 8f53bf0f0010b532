<?php
declare( strict_types=1 );

use PHPUnit\Framework\TestCase;
use WebMCPLab\Base\Failure;
use WebMCPLab\Shop\Cart\Pass;
use WebMCPLab\Shop\Fields\ProductForm;

// phpcs:disable WordPress.Security -- The tests print forms and read them back.

final class ProductFormTest extends TestCase {
	private WC_Product $cup;

	protected function setUp(): void {
		if ( ! function_exists( 'WC' ) ) {
			$this->markTestSkipped( 'needs woocommerce' );
		}
		$this->cup = new WC_Product_Simple();
		$this->cup->set_name( 'Cup' );
		$this->cup->set_regular_price( '600' );
		$this->cup->save();
	}

	protected function tearDown(): void {
		if ( isset( $this->cup ) ) {
			$this->cup->delete( true );
		}
	}

	private function form( string $html ): ProductForm {
		$button = "<button type='submit' name='add-to-cart' value='{$this->cup->get_id()}'>Add</button>";
		add_filter( 'woocommerce_add_cart_item_data', '__return_empty_array' );
		$drawn = ProductForm::drawn( $this->cup, "<form class='cart'>$html<input name='quantity'>$button</form>" );
		remove_filter( 'woocommerce_add_cart_item_data', '__return_empty_array' );
		// As an add gets it.
		return ( new Pass( $this->cup, Pass::issue( $drawn, array() ) ) )->form;
	}

	/** What the add would find in $_POST, or the failure. */
	private function send( string $html, array $said ): array {
		$options = array();
		foreach ( $said as $name => $value ) {
			$options[] = compact( 'name', 'value' );
		}
		try {
			$entry = $this->form( $html )->fill( $options );
			$entry->require_complete();
			$sent = $entry->submit( $this->cup, 1, array(), static fn () => wp_unslash( $_POST ) );
			return array_diff_key( $sent, array_flip( array( 'add-to-cart', 'quantity' ) ) );
		} catch ( Failure $failure ) {
			return $failure->to_array();
		}
	}

	public function test_a_pass_holds_only_unchanged_and_for_its_own_product_and_visitor(): void {
		$pass  = Pass::issue( ProductForm::drawn( $this->cup, '' ), array( 7 ) );
		$holds = static function ( WC_Product $product, $given ): bool {
			try {
				return array( 7 ) === ( new Pass( $product, $given ) )->unpriced_ids;
			} catch ( Failure $failure ) {
				return false;
			}
		};
		$this->assertTrue( $holds( $this->cup, $pass ) );
		$this->assertFalse( $holds( $this->cup, null ) );
		$this->assertFalse( $holds( $this->cup, "{$pass}A" ) );
		$this->assertFalse( $holds( new WC_Product_Simple(), $pass ) );
		$_COOKIE[ LOGGED_IN_COOKIE ] = wp_generate_auth_cookie( 1, time() + 60, 'logged_in', 'token' );
		$this->assertFalse( $holds( $this->cup, $pass ) );
		unset( $_COOKIE[ LOGGED_IN_COOKIE ] );
	}

	public function markup(): array {
		return array(
			'tied label'        => array(
				'<label for="a">Name: <abbr>*</abbr> (+NT$1,200)</label><input id="a" name="a" maxlength="9">',
				'[{"name":"Name","type":"text","required":true,"surcharge":1200,"maxLength":9}]',
			),
			'flat, untied'      => array(
				'<h3>Extras</h3><label>刻字（必填）</label><br><input name="a"><label>卡片</label><textarea name="b"></textarea>',
				'[{"name":"刻字","type":"text","required":true},{"name":"卡片","type":"text","required":false}]',
			),
			'table'             => array(
				'<table class="variations"><tr class="validate-required"><td>Length</td><td><input type="number" name="a" min="1"></td></tr><tr><th>Day</th><td><input type="date" name="b"></td></tr></table>',
				'[{"name":"Length","type":"number","required":true,"min":"1"},{"name":"Day","type":"text","required":false,"format":"YYYY-MM-DD"}]',
			),
			'wrapped list'      => array(
				'<label>Box <select name="a" required><option value="">Choose</option><option value="p">Paper +50元</option><option disabled>Tin</option><option>None (-$10)</option><option>10-12 cm</option></select></label>',
				'[{"name":"Box","type":"choice","required":true,"choices":[{"value":"Paper","surcharge":50},{"value":"None","surcharge":-10},{"value":"10-12 cm"}]}]',
			),
			'bare radios'       => array(
				'<p>Card</p><input type="radio" name="a" value="1" checked> NT$500 voucher<br><input type="radio" name="a" value="2"> Gold (+10%)',
				'[{"name":"Card","type":"choice","required":false,"choices":[{"value":"NT$500 voucher"},{"value":"Gold (+10%)"}],"default":"NT$500 voucher"}]',
			),
			'checkboxes'        => array(
				'<fieldset><legend>Toppings</legend><input type="checkbox" id="x" name="a[]" value="1"><label for="x">Pearls (+10)</label><input type="checkbox" id="y" name="a[]" value="2"><label for="y">Jelly</label></fieldset><p><label><input type="checkbox" name="b"> Gift wrap (+ <span>NT&#36;30</span>)</label></p>',
				'[{"name":"Toppings","type":"choice","required":false,"choices":[{"value":"Pearls","surcharge":10},{"value":"Jelly"}],"multiple":true},{"name":"Gift wrap","type":"checkbox","required":false,"surcharge":30}]',
			),
			'star beside label' => array(
				'<div><label>Box</label> <abbr>*</abbr> <label><input type="radio" name="a" value="p"> Paper</label><label><input type="radio" name="a" value="w"> Wood</label></div>',
				'[{"name":"Box","type":"choice","required":true,"choices":[{"value":"Paper"},{"value":"Wood"}]}]',
			),
			'valued prompt'     => array(
				'<label>Box * <select name="a"><option value="default">Select an option</option><option>Select oak</option></select></label>',
				'[{"name":"Box","type":"choice","required":true,"choices":[{"value":"Select oak"}]}]',
			),
			'same label twice'  => array(
				'<input name="a[]" placeholder="Name"><input name="a[]" aria-label="Name">',
				'[{"name":"Name","type":"text","required":false},{"name":"Name 2","type":"text","required":false}]',
			),
			'hidden till asked' => array(
				'<div style="display:none"><label>Note <input name="a" required></label></div><template><input name="b"></template>',
				'[{"name":"Note","type":"text","required":false,"conditional":true}]',
			),
			'upload'            => array(
				'<label>Photo <input type="file" name="a" required></label>',
				'[{"name":"Photo","type":"unsupported","required":true}]',
			),
			'drawn by script'   => array(
				'<div id="d"></div><script>d.innerHTML = "<input name=a></div>";</script>',
				'[{"name":"Options on the product page","type":"unsupported","required":true}]',
			),
			'other scripts'     => array( '<script>f.append( \'<input type="hidden" name="ref">\' );</script>', '[]' ),
		);
	}

	/** @dataProvider markup */
	public function test_reads_fields( string $html, string $expected ): void {
		$this->assertEquals( json_decode( $expected, true ), $this->form( $html )->describe() );
	}

	public function test_sends_what_the_browser_would(): void {
		$html = '<input type="hidden" name="set" value="7"><label>Text (max 20) <input name="f[text]"></label>
			<label>Box <select name="f[box]"><option value="p">Paper</option><option
			value="w">Wood (+NT$200)</option></select></label>
			<p><input type="hidden" name="f[wrap]" value="0"><label><input type="checkbox" name="f[wrap]"
			value="1"> Wrap</label></p>
			<p>Extras <label><input type="checkbox" name="x[]" value="a">Lid</label><label><input type="checkbox"
			name="x[]" value="b">Spoon</label></p>
			<label>Count <input type="number" name="n"></label>';
		$this->assertEquals(
			json_decode( '{"set":"7","f":{"text":"","box":"p","wrap":"0"},"n":""}', true ),
			$this->send( $html, array() )
		);
		$this->assertEquals(
			json_decode(
				'{"set":"7","f":{"text":"Ａmy\'s \\\\ & <b>","box":"w","wrap":"1"},"x":["b","a"],"n":"1200"}',
				true
			),
			$this->send(
				$html,
				json_decode(
					'{"ＴＥＸＴ":" Ａmy\'s \\\\ & <b>","box：":"ｗｏｏｄ (+200)","wrap":"要","Extras":"spoon、Lid","count":"１,２００"}',
					true
				)
			)
		);
		$this->assertSame( array(), $_POST );
	}

	public function test_refuses_what_the_browser_would(): void {
		$cases = array(
			array( 'maxlength="2"', '一二三', 'at most 2 characters, and this has 3' ),
			array( 'pattern="[A-Z]+"', 'A1', 'the pattern [A-Z]+' ),
			array( 'type="number" max="9"', '10', '9 or less' ),
			array( 'type="number"', '1.5', 'steps of 1' ),
			array( 'type="date"', '2027-02-30', 'YYYY-MM-DD' ),
			array( 'type="date" min="2027-03-01"', '2027-02-01', '2027-03-01 or more' ),
			array( 'type="checkbox"', 'perhaps', 'yes or no' ),
			array( 'type="file"', 'me.png', 'only on the page' ),
			array( 'required', '　', 'Ask the shopper for A' ),
		);
		foreach ( $cases as list( $attributes, $said, $message ) ) {
			$result = $this->send( "<label>A <input name=\"a\" $attributes></label>", array( 'A' => $said ) );
			$this->assertStringContainsString( $message, $result['error'] ?? '', $attributes );
		}
	}
}
