/** Chooses in a product's open form the options that an address names. Says whether the form then holds them. */
export function chooseOptions( productId: number, url: string ): boolean {
	const form = document.querySelector< HTMLInputElement >(
		`form [name=add-to-cart][value="${ productId }"]`
	)?.form;
	const options = [ ...new URL( url, location.href ).searchParams ].filter( ( [ name ] ) =>
		name.startsWith( 'attribute_' )
	);
	if ( ! form || ! options.length ) {
		return false;
	}
	// A script keeps a hidden field in step with controls of its own, which writing to it would not move.
	const controls = [ ...form.querySelectorAll< HTMLInputElement >( 'select,[type=radio]' ) ];
	const choose = ( name: string, value: string ): void => {
		for ( const control of controls.filter( ( one ) => one.name === name ) ) {
			if ( control.type !== 'radio' ) {
				control.value = value;
				control.dispatchEvent( new Event( 'change', { bubbles: true } ) );
			} else if ( control.value === value ) {
				control.click();
			}
		}
	};
	// A list offers only what goes with the other choices, so those are taken back first.
	options.forEach( ( [ name ] ) => choose( name, '' ) );
	options.forEach( ( [ name, value ] ) => choose( name, value ) );
	const chosen = new FormData( form );
	return options.every( ( [ name, value ] ) => chosen.get( name ) === value );
}
