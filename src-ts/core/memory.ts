/** A value that outlasts a reload. */
export interface Memory< T > {
	read: () => T | undefined;
	/** Returns false if the value could be kept only until the page closes. */
	write: ( value: T | undefined ) => boolean;
}

export type OpenMemory = < T >( name: string ) => Memory< T >;
