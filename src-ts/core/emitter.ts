export interface Emitter< Event > {
	listen: ( listener: ( event: Event ) => void ) => void;
	emit: ( event: Event ) => void;
}

/** A listener that throws cannot spoil a call, because EventTarget only reports its error. */
export function createEmitter< Event >(): Emitter< Event > {
	const target = new EventTarget();
	return {
		listen: ( listener ) =>
			target.addEventListener( 'event', ( event ) =>
				listener( ( event as CustomEvent< Event > ).detail )
			),
		emit: ( detail ) => target.dispatchEvent( new CustomEvent( 'event', { detail } ) ),
	};
}
