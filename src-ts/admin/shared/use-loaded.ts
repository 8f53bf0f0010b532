import { useCallback, useEffect, useState } from '@wordpress/element';
import { messageOf } from '../../evals/errors';

export interface Loaded< T > {
	value?: T;
	error?: string;
	/** Keeps the old value until the new one has come. */
	reload: () => void;
}

/** Loads a value when the component appears, and whenever `load` is another function. */
export function useLoaded< T >( load: () => Promise< T > ): Loaded< T > {
	const [ state, setState ] = useState< { value?: T; error?: string } >( {} );
	const [ attempt, setAttempt ] = useState( 0 );
	useEffect( () => {
		let isCurrent = true;
		load().then(
			( value ) => isCurrent && setState( { value } ),
			( thrown ) => isCurrent && setState( { error: messageOf( thrown ) } )
		);
		return () => {
			isCurrent = false;
		};
	}, [ load, attempt ] );
	return { ...state, reload: useCallback( () => setAttempt( ( count ) => count + 1 ), [] ) };
}
