import type { EnteredDraft } from '../../core/contact';
import type { Control } from './fields';
import type { Entry } from './placement';

/** Form plugins clear their form just after the page has loaded, as Contact Form 7 does on a cached site. */
const GUARD_MS = 5000;

/** No event tells that a script has set a value, or has hidden the form. */
const CHECK_MS = 200;

function setValue( control: Control, value: string ): void {
	// React watches the element's own setter, and would take the events below for no change.
	Reflect.set( Object.getPrototypeOf( control ), 'value', value, control );
	for ( const name of [ 'input', 'change' ] ) {
		control.dispatchEvent( new Event( name, { bubbles: true } ) );
	}
}

/**
 * Puts a draft into a form, and keeps it there until the person sends, clears or undoes it.
 * `earlier` is the person's own text that an earlier draft displaced and could not put back.
 */
export function enterDraft(
	form: HTMLFormElement,
	entries: Entry[],
	earlier: string[] = []
): EnteredDraft {
	const fields = entries.map( ( { field, control, value } ) => {
		const before = control.value;
		setValue( control, value );
		control.dataset.webmcpLabField = field;
		return { control, before, entered: control.value, latest: control.value };
	} );
	const watch = new AbortController();
	const options = { capture: true, signal: watch.signal };
	let guardUntil = Date.now() + GUARD_MS;
	let onGone: ( ( displaced: string[] ) => void ) | undefined;

	const isGuarded = (): boolean => document.readyState !== 'complete' || Date.now() < guardUntil;
	function stop(): void {
		watch.abort();
		clearInterval( timer );
	}
	function reportGone(): void {
		stop();
		const displaced = fields.filter(
			( { control, before, entered } ) =>
				before && before !== entered && before !== control.defaultValue
		);
		onGone?.( [ ...earlier, ...displaced.map( ( { before } ) => before ) ] );
	}
	const timer = setInterval( () => {
		if ( isGuarded() ) {
			fields
				.filter(
					( { control, latest } ) =>
						control.value !== latest && control.value === control.defaultValue
				)
				.forEach( ( { control, latest } ) => setValue( control, latest ) );
		}
		if ( ! fields.some( ( { control } ) => control.value && control.checkVisibility() ) ) {
			reportGone();
		}
	}, CHECK_MS );

	for ( const field of fields ) {
		field.control.addEventListener(
			'input',
			() => ( field.latest = field.control.value ),
			options
		);
	}
	addEventListener( 'load', () => ( guardUntil = Date.now() + GUARD_MS ), {
		signal: watch.signal,
	} );
	form.addEventListener( 'reset', ( event ) => isGuarded() && event.preventDefault(), options );
	form.addEventListener( 'submit', reportGone, options );
	// Some forms send from a plain button, with no submit event.
	form.addEventListener(
		'click',
		( { target } ) =>
			( target as Element ).closest( '[type=button],[type=reset]' ) && reportGone(),
		options
	);

	return {
		onGone: ( listener ) => ( onGone = listener ),
		undo() {
			stop();
			const unrestored = fields.splice( 0 ).flatMap( ( { control, before, entered } ) => {
				if ( control.value !== entered ) {
					return before && before !== control.value ? [ before ] : [];
				}
				setValue( control, before );
				delete control.dataset.webmcpLabField;
				return [];
			} );
			return [ ...earlier.splice( 0 ), ...unrestored ];
		},
	};
}
