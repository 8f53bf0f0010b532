import type { Page } from '@playwright/test';
import type { Agent } from '../../support/agent';
import { expect, test } from '../../support/fixtures';
import { card, setPageContent } from '../../support/storefront';

const DRAFT = { name: 'Mei Lin', email: 'mei@example.com', subject: 'Tea', message: 'A question' };

/** What the shopper sees in the form's one-line fields, in their order. */
const shown = ( page: Page ) =>
	page
		.locator( 'main form input:not([type=submit],[type=radio])' )
		.filter( { visible: true } )
		.evaluateAll( ( fields: HTMLInputElement[] ) => fields.map( ( { value } ) => value ) );

/** Drafts from another page and again on the contact page. Both must tell the same. */
async function draft( agent: Agent, name = DRAFT.name ) {
	await agent.open( '/pricing/' );
	const carried = await agent.call( 'prepare_contact_message', { ...DRAFT, name } );
	await expect( card( agent.page, 'draft' ) ).toBeVisible();
	const result = await agent.call( 'prepare_contact_message', { ...DRAFT, name } );
	expect
		.soft( [ carried.unplaced, carried.notEntered ] )
		.toEqual( [ result.unplaced, result.notEntered ] );
	return result;
}

/** A field is its label, and after a bar any attributes. The controls' names say nothing. */
const plainForm = ( fields: string[] ) =>
	`<!-- wp:html --><form method="post"><table>${ fields
		.map( ( field, place ) => {
			const [ label, attributes = '' ] = field.split( '|' );
			return `<tr><th>${ label }</th><td><input ${ attributes } name="f${ place }"></td></tr>`;
		} )
		.join( '' ) }</table><textarea name="t"></textarea></form><!-- /wp:html -->`;

test.describe( 'a plain form', () => {
	test.use( { siteOptions: { plugins: [] } } );

	test( 'each part lands under its own label', async ( { agent, site, page } ) => {
		const { email, subject } = DRAFT;
		const forms: [ string, Record< string, string > ][] = [
			[ '王小明', { 姓氏: '王', 名字: '小明', 電子信箱: email, 主旨: subject } ],
			[ '歐陽娜娜', { 名: '娜娜', 姓: '歐陽', 邮箱: email, 主题: subject } ],
			[
				'山田 太郎',
				{
					会社名: '',
					'お名前（姓）': '山田',
					'お名前（名）': '太郎',
					'お名前（フリガナ）': '',
					メールアドレス: email,
					件名: subject,
				},
			],
			[ '山田太郎', { お名前: '山田太郎', メール: email, 題名: subject } ],
			[
				'Eva von Berg',
				{
					Firmenname: '',
					Vorname: 'Eva',
					Nachname: 'von Berg',
					'E-Mail': email,
					Betreff: subject,
				},
			],
			[ 'Eva Berg', { Name: 'Berg', Vorname: 'Eva', 'E-Mail': email, Betreff: subject } ],
			[ 'Eva Berg', { 'Vor- und Nachname': 'Eva Berg', 'E-Mail': email, Betreff: subject } ],
			[ 'Léa Roux', { Nom: 'Roux', Prénom: 'Léa', Courriel: email, Objet: subject } ],
			[ 'Ana Ruiz', { Nombre: 'Ana', Apellidos: 'Ruiz', Correo: email, Asunto: subject } ],
			[ 'Mei Lin', { 'First name': 'Mei', Email: email, Subject: subject } ],
			[
				'Aino Salo',
				{
					'Sukunimi|autocomplete="family-name"': 'Salo',
					'Etunimi|autocomplete="given-name"': 'Aino',
					'Sähköposti|type="email"': email,
					'Aihe|id="subject"': subject,
				},
			],
		];
		for ( const [ name, fields ] of forms ) {
			await setPageContent( site, 'contact', plainForm( Object.keys( fields ) ) );
			expect.soft( ( await draft( agent, name ) ).hint, name ).toBeUndefined();
			expect.soft( await shown( page ) ).toEqual( Object.values( fields ) );
		}
	} );

	test( 'a field of unknown purpose is neither guessed nor called missing', async ( {
		agent,
		site,
		page,
	} ) => {
		const unknown = [ 'Etunimi', 'Sukunimi', 'Aihe' ];
		await setPageContent(
			site,
			'contact',
			plainForm( [ 'Etunimi|id="your-name"', 'Sukunimi', 'Aihe', 'Sähköposti|type="email"' ] )
		);
		const result = await draft( agent );
		expect( result.unplaced ).toBeUndefined();
		expect( result.notEntered ).toEqual( [
			{ field: 'name', labels: unknown },
			{ field: 'subject', labels: unknown.slice( 1 ) },
		] );
		expect( await shown( page ) ).toEqual( [ '', '', '', DRAFT.email ] );
		await expect( card( page, 'draft' ) ).toContainText( /yourself:Mei LinTea/ );
		await expect( card( page, 'draft' ) ).not.toContainText( 'No field' );
	} );

	test( 'a name that does not show its parts is asked for again', async ( {
		agent,
		site,
		page,
	} ) => {
		await setPageContent( site, 'contact', plainForm( [ '姓', '名', 'メール', '件名' ] ) );
		expect( await draft( agent, '田中健' ) ).toMatchObject( {
			notEntered: [ { field: 'name' } ],
			hint: expect.stringContaining( 'with a space' ),
		} );
		expect( await shown( page ) ).toEqual( [ '', '', DRAFT.email, DRAFT.subject ] );
	} );
} );

test.describe( 'Contact Form 7', () => {
	test.use( { siteOptions: { plugins: [ 'contact-form-7' ] } } );

	test( 'a relabelled name field is a first name, and a list of subjects is not missing', async ( {
		agent,
		site,
		page,
	} ) => {
		const shortcode = await site.php(
			`$form = WPCF7_ContactForm::get_template( [ 'title' => 'Kontakt' ] );
			$form->set_properties( [ 'form' => $args ] );
			return wpcf7_contact_form( $form->save() )->shortcode();`,
			`<p>Vorname<br>[text* your-name autocomplete:name]</p><p>Nachname<br>[text text-7]</p>
			<p>E-Mail<br>[email* email-8]</p><label>Betreff [select menu-9 "Produkt" "Telefon"]</label>
			<p>Nachricht<br>[textarea textarea-10]</p>`
		);
		await setPageContent( site, 'contact', shortcode );
		const result = await draft( agent );
		expect( await shown( page ) ).toEqual( [ 'Mei', 'Lin', DRAFT.email ] );
		expect( result.unplaced ).toBeUndefined();
		expect( result.notEntered ).toEqual( [ { field: 'subject', labels: [ 'Betreff' ] } ] );
	} );
} );

test.describe( 'WPForms', () => {
	test.use( { siteOptions: { plugins: [ 'wpforms-lite' ] } } );

	test( 'its name field is known by its markup, in any language', async ( {
		agent,
		site,
		page,
	} ) => {
		test.skip(
			! ( await site.php( "return extension_loaded( 'curl' );" ) ),
			"WPForms needs PHP's curl extension."
		);
		await site.addPlugin(
			"add_filter( 'gettext_wpforms-lite', fn ( $text ) => [ 'First' => 'Etunimi', 'Last' => 'Sukunimi' ][ $text ] ?? $text );"
		);
		for ( const [ format, name ] of [
			[ 'simple', [ 'Mei Lin' ] ],
			[ 'first-middle-last', [ 'Mei', '', 'Lin' ] ],
		] ) {
			const id = await site.php(
				`$id = wp_insert_post( [ 'post_type' => 'wpforms', 'post_title' => 'Yhteys', 'post_status' => 'publish' ] );
				wp_update_post( [ 'ID' => $id, 'post_content' => wpforms_encode( [ 'id' => $id ] + $args ) ] );
				return $id;`,
				{
					field_id: 8,
					fields: {
						5: { id: '5', type: 'name', label: 'Nimi', format, size: 'medium' },
						6: { id: '6', type: 'email', label: 'Osoite', size: 'medium' },
						7: { id: '7', type: 'textarea', label: 'Viesti', size: 'medium' },
					},
					settings: { form_title: 'Yhteys', submit_text: 'OK', antispam_v3: '1' },
				}
			);
			await setPageContent( site, 'contact', `[wpforms id="${ id }"]` );
			expect( await draft( agent ) ).toMatchObject( { unplaced: [ 'subject' ] } );
			expect( await shown( page ) ).toEqual( [ ...name, DRAFT.email ] );
		}
	} );
} );

test.describe( 'Fluent Forms', () => {
	test.use( { siteOptions: { plugins: [ 'fluentform' ] } } );

	test( 'its name field is split under labels in any language', async ( {
		agent,
		site,
		page,
	} ) => {
		await site.php( `global $wpdb;
			$table = "{$wpdb->prefix}fluentform_forms";
			$fields = $wpdb->get_var( "SELECT form_fields FROM $table WHERE id = 1" );
			$wpdb->update( $table, [ 'form_fields' => strtr( $fields, [ 'First Name' => 'Jina', 'Last Name' => 'Ukoo', 'Subject' => 'Mada' ] ) ], [ 'id' => 1 ] );` );
		await setPageContent( site, 'contact', '[fluentform id="1"]' );
		expect( ( await draft( agent, '王小明' ) ).hint ).toBeUndefined();
		await expect( page.getByRole( 'textbox', { name: 'Jina' } ) ).toHaveValue( '小明' );
		await expect( page.getByRole( 'textbox', { name: 'Ukoo' } ) ).toHaveValue( '王' );
		await expect( page.getByRole( 'textbox', { name: 'Mada' } ) ).toHaveValue( DRAFT.subject );
	} );
} );
