import { addPosts } from '../../support/catalogue';
import { expect, test } from '../../support/fixtures';
import { card, setPageContent } from '../../support/storefront';

const DRAFT = {
	name: 'Mei Lin',
	email: 'reader@example.com',
	subject: '詢問企業合作方案',
	message: '想了解 <b>報價</b>\n謝謝',
};

const JOB_FORM = `<!-- wp:html --><form method="post">
	<label>Name <input name="applicant"></label> <label>Email <input type="email" name="mail"></label>
	<label>LABEL <textarea name="why"></textarea></label> <button>Send</button>
</form><!-- /wp:html -->`;

/** Calls the tool from another page, and waits for the draft on the contact page. */
async function draftFromElsewhere( agent, site ) {
	const sent = [];
	agent.page.on( 'request', ( request ) => {
		if ( /reader(@|%40)/.test( request.url() + request.postData() ) ) {
			sent.push( request.url() );
		}
	} );
	await agent.open( '/pricing/' );
	const result = await agent.call( 'prepare_contact_message', DRAFT );
	expect( result ).toMatchObject( {
		status: 'prepared',
		submitted: false,
		draft: DRAFT,
	} );
	await expect( card( agent.page, 'draft' ) ).toContainText( 'Nothing has been sent' );
	await expect( agent.page ).toHaveURL( `${ site.url }/contact/` );
	await agent.page.waitForLoadState();
	expect( sent ).toEqual( [] );
	expect( await site.php( "return (int) get_option( 'local_site_blocked_mails' );" ) ).toBe( 0 );
	return result;
}

/** Every field of the page's forms that holds anything, by name. */
const filledFields = ( page ) =>
	page.evaluate( () =>
		Object.fromEntries(
			[
				...document.querySelectorAll< HTMLInputElement >(
					'main form :is(input,textarea):not([type=hidden],[type=submit])'
				),
			]
				.filter( ( field ) => ( field.type === 'checkbox' ? field.checked : field.value ) )
				.map( ( field ) => [ field.name, field.value ] )
		)
	);

test.describe( 'a plain form', () => {
	test.use( { siteOptions: { plugins: [] } } );

	test( 'the draft travels to the contact page, and Undo clears it', async ( {
		agent,
		site,
		page,
	} ) => {
		await draftFromElsewhere( agent, site );
		expect( Object.values( await filledFields( page ) ) ).toEqual( Object.values( DRAFT ) );
		await page.getByRole( 'button', { name: 'Undo' } ).click();
		expect( await filledFields( page ) ).toEqual( {} );
	} );

	test( 'honeypots, consent boxes and other forms are left alone, and what has no place is named', async ( {
		agent,
		site,
		page,
	} ) => {
		await setPageContent(
			site,
			'contact',
			`<!-- wp:html --><form><input type="email" name="newsletter"></form>
			<form method="post">
				<input name="name" style="display:none">
				<p style="position:absolute;left:-9999px"><input type="email" name="email"></p>
				<p style="height:0;overflow:hidden"><textarea name="message"></textarea></p>
				<label>Leave this blank <input name="subject"></label>
				<label>公司名稱 <input name="f0"></label>
				<label>姓名 <input name="f1"></label>
				<label>電子信箱 <input name="f2"></label>
				<label>電話 <input name="f3" required></label>
				<label>留言 <textarea name="f4"></textarea></label>
				<label><input type="checkbox" name="f5" required> 我同意</label>
			</form><!-- /wp:html -->`
		);
		await agent.open( '/contact/' );
		expect( await agent.call( 'prepare_contact_message', DRAFT ) ).toMatchObject( {
			status: 'prepared',
			unplaced: [ 'subject' ],
			leftForUser: [ '電話', '我同意' ],
		} );
		expect( await filledFields( page ) ).toEqual( {
			f1: DRAFT.name,
			f2: DRAFT.email,
			f4: DRAFT.message,
		} );
		await expect( card( page, 'draft' ) ).toContainText( DRAFT.subject );
	} );

	test( 'after two drafts, Undo brings back the shopper’s own text, or shows it', async ( {
		agent,
		page,
	} ) => {
		const message = page.locator( '[name=your-message]' );
		const undo = () => page.getByRole( 'button', { name: 'Undo' } ).click();
		await agent.open( '/contact/' );
		await message.fill( 'My own words' );
		await agent.call( 'prepare_contact_message', DRAFT );
		await agent.call( 'prepare_contact_message', { ...DRAFT, message: 'Second' } );
		await expect( message ).toHaveValue( 'Second' );
		await undo();
		expect( await filledFields( page ) ).toEqual( { 'your-message': 'My own words' } );

		await agent.call( 'prepare_contact_message', DRAFT );
		await message.fill( 'Edited draft' );
		await agent.call( 'prepare_contact_message', DRAFT );
		await undo();
		expect( await filledFields( page ) ).toEqual( { 'your-message': 'Edited draft' } );
		await expect( card( page, 'draft' ) ).toContainText( 'My own words' );
	} );

	test( 'a message that is too long is called so, before and after the journey', async ( {
		agent,
		site,
		page,
	} ) => {
		await setPageContent(
			site,
			'contact',
			'<form><input name="name"><input type="email" name="email"><input name="subject"><textarea name="message" maxlength="10"></textarea></form>'
		);
		const carried = await draftFromElsewhere( agent, site );
		for ( const result of [ carried, await agent.call( 'prepare_contact_message', DRAFT ) ] ) {
			expect( result ).toMatchObject( {
				tooLong: [ { field: 'message', maxLength: 10 } ],
				hint: expect.stringContaining( 'at most 10 characters' ),
			} );
			expect( result.hint ).not.toContain( 'no field' );
		}
		await expect( card( page, 'draft' ) ).toContainText( /takes 10 characters.*報價/s );
		await expect( page.locator( '[name=message]' ) ).toHaveValue( '' );
	} );

	test( 'a job application never gets the draft', async ( { agent, site, page } ) => {
		await site.addPlugin( "add_action( 'init', 'kses_remove_filters', 99 );" );
		const plain = JOB_FORM.replace( 'LABEL', 'About you' );
		await addPosts( site, { post_type: 'page', post_title: 'Careers', post_content: plain } );
		await agent.open( '/careers/' );
		await agent.call( 'prepare_contact_message', DRAFT );
		await expect( page.locator( '[name=your-message]' ) ).toHaveValue( DRAFT.message );

		await setPageContent( site, 'contact', JOB_FORM.replace( 'LABEL', 'Cover letter' ) );
		await agent.open( '/careers/' );
		expect( await agent.toolNames() ).not.toContain( 'prepare_contact_message' );
	} );

	test( 'a form that a script draws and empties keeps the draft, and the card goes once it is sent', async ( {
		agent,
		site,
		page,
	} ) => {
		await site.addTestPlugin( 'ajax-form' );
		await setPageContent( site, 'contact', '[ajax_form]' );
		await draftFromElsewhere( agent, site );
		await expect( page.locator( '[data-emptied] textarea' ) ).toHaveValue( DRAFT.message );
		await page.getByRole( 'button', { name: 'Send' } ).click();
		await expect( card( page, 'draft' ) ).toHaveCount( 0 );
	} );

	test( 'with no contact form on the site, the tool is not offered', async ( {
		agent,
		site,
	} ) => {
		await setPageContent( site, 'contact', 'Call us. [contact-form-7 id="1"]' );
		await agent.open( '/contact/' );
		expect( await agent.toolNames() ).toEqual( [
			'get_navigation_targets',
			'get_post',
			'navigate_to_section',
			'search_posts',
		] );
	} );
} );

test.describe( 'Contact Form 7', () => {
	test.use( { siteOptions: { plugins: [ 'contact-form-7' ], constants: { WP_CACHE: true } } } );

	test( 'its fields are filled, but not its acceptance box; its reset spares them, and sending ends the card', async ( {
		agent,
		site,
		page,
	} ) => {
		const shortcode = await site.php( `
			$form = WPCF7_ContactForm::get_template( [ 'title' => 'Contact' ] );
			$form->set_properties( [ 'form' => $form->prop( 'form' ) . '[acceptance consent] I agree [/acceptance]' ] );
			return wpcf7_contact_form( $form->save() )->shortcode();` );
		await setPageContent( site, 'contact', shortcode );
		expect( ( await draftFromElsewhere( agent, site ) ).unplaced ).toBeUndefined();
		expect( await filledFields( page ) ).toEqual( {
			'your-name': DRAFT.name,
			'your-email': DRAFT.email,
			'your-subject': DRAFT.subject,
			'your-message': DRAFT.message,
		} );
		expect( await agent.call( 'prepare_contact_message', DRAFT ) ).toMatchObject( {
			leftForUser: [ 'I agree' ],
		} );

		// With WP_CACHE it resets the form when the page has loaded, which a picture here holds back.
		let resolve;
		const isFilled = new Promise( ( done ) => ( resolve = done ) );
		await page.route( '**/slow.png', ( route ) => isFilled.then( () => route.abort() ) );
		await setPageContent(
			site,
			'contact',
			`${ shortcode }<img src="/slow.png" loading="eager">`
		);
		await page.goto( `${ site.url }/contact/`, { waitUntil: 'domcontentloaded' } );
		await expect.poll( agent.toolNames ).toContain( 'prepare_contact_message' );
		await agent.call( 'prepare_contact_message', DRAFT );
		const refilled = page.waitForResponse( /refill/ );
		resolve( true );
		await refilled;
		expect( Object.values( await filledFields( page ) ) ).toEqual( Object.values( DRAFT ) );

		await page.getByLabel( 'I agree' ).check();
		await page.getByRole( 'button', { name: 'Submit' } ).click();
		await expect( page.locator( '.wpcf7-form' ) ).toHaveAttribute( 'data-status', 'sent' );
		await expect( card( page, 'draft' ) ).toHaveCount( 0 );
		expect( await filledFields( page ) ).toEqual( {} );
	} );
} );

test.describe( 'WPForms', () => {
	test.use( { siteOptions: { plugins: [ 'wpforms-lite' ] } } );

	test( 'the name is split, its honeypot stays empty, and after sending only the missing subject is shown', async ( {
		agent,
		site,
		page,
	} ) => {
		test.skip(
			! ( await site.php( "return extension_loaded( 'curl' );" ) ),
			"WPForms needs PHP's curl extension."
		);
		const id = await site.php(
			`$id = wp_insert_post( [ 'post_type' => 'wpforms', 'post_title' => 'Contact', 'post_status' => 'publish' ] );
			wp_update_post( [ 'ID' => $id, 'post_content' => wpforms_encode( [ 'id' => $id ] + $args ) ] );
			return $id;`,
			{
				field_id: 8,
				fields: {
					5: {
						id: '5',
						type: 'name',
						label: 'Name',
						format: 'first-last',
						required: '1',
						size: 'medium',
					},
					6: {
						id: '6',
						type: 'email',
						label: 'Email',
						required: '1',
						size: 'medium',
					},
					7: {
						id: '7',
						type: 'textarea',
						label: 'Comment or Message',
						size: 'medium',
					},
				},
				settings: {
					form_title: 'Contact',
					submit_text: 'Submit',
					antispam_v3: '1',
					ajax_submit: '1',
				},
			}
		);
		await setPageContent(
			site,
			'contact',
			`<!-- wp:wpforms/form-selector {"formId":"${ id }"} /-->`
		);
		expect( await draftFromElsewhere( agent, site ) ).toMatchObject( {
			unplaced: [ 'subject' ],
		} );
		expect( await page.locator( '.wpforms-field-text input' ).count() ).toBeGreaterThan( 0 );
		expect( await filledFields( page ) ).toEqual( {
			'wpforms[fields][5][first]': 'Mei',
			'wpforms[fields][5][last]': 'Lin',
			'wpforms[fields][6]': DRAFT.email,
			'wpforms[fields][7]': DRAFT.message,
		} );

		await page.getByRole( 'button', { name: 'Submit' } ).click();
		await expect( card( page, 'draft' ) ).not.toContainText( /Nothing has been sent|Undo/ );
		await expect( card( page, 'draft' ) ).toContainText( DRAFT.subject );
	} );
} );

test.describe( 'Fluent Forms', () => {
	test.use( { siteOptions: { plugins: [ 'fluentform' ] } } );

	test( 'its own contact form is filled, and its newsletter form is not', async ( {
		agent,
		site,
		page,
	} ) => {
		await setPageContent( site, 'contact', '[fluentform id="2"] [fluentform id="1"]' );
		expect( ( await draftFromElsewhere( agent, site ) ).unplaced ).toBeUndefined();
		expect( await filledFields( page ) ).toEqual( {
			'names[first_name]': 'Mei',
			'names[last_name]': 'Lin',
			email: DRAFT.email,
			subject: DRAFT.subject,
			message: DRAFT.message,
		} );
		await expect( page.locator( '#fluentform_2 [name=email]' ) ).toHaveValue( '' );
	} );
} );
