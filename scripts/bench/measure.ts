/** One line of the report. */
export interface Figure {
	measure: string;
	ours: string;
	baseline: string;
	result: string;
	target: string;
	/** Absent for a figure that has no target. */
	met?: boolean;
}

export const median = ( values: number[] ): number =>
	[ ...values ].sort( ( a, b ) => a - b )[ Math.floor( values.length / 2 ) ] ?? NaN;

const WARM_UP_ROUNDS = 3;

/** Samples of two things, taken by turns and in changing order, so that drift hits both alike. */
export async function interleave< Sample >(
	rounds: number,
	ours: () => Promise< Sample >,
	baseline: () => Promise< Sample >
): Promise< [ Sample[], Sample[] ] > {
	const samples: [ Sample[], Sample[] ] = [ [], [] ];
	for ( let round = -WARM_UP_ROUNDS; round < rounds; round++ ) {
		for ( const side of round % 2 ? ( [ 0, 1 ] as const ) : ( [ 1, 0 ] as const ) ) {
			const sample = await ( side ? baseline : ours )();
			if ( round >= 0 ) {
				samples[ side ].push( sample );
			}
		}
	}
	return samples;
}

export function ratio(
	measure: string,
	[ ours, baseline ]: [ number[], number[] ],
	unit: string,
	atMost: number
): Figure {
	const times = median( ours ) / median( baseline );
	return {
		measure,
		ours: `${ median( ours ).toFixed( 1 ) } ${ unit }`,
		baseline: `${ median( baseline ).toFixed( 1 ) } ${ unit }`,
		result: `${ times.toFixed( 3 ) }x`,
		target: `≤ ${ atMost }x`,
		met: times <= atMost,
	};
}

export const count = (
	measure: string,
	ours: number,
	atMost?: number,
	baseline?: number
): Figure => ( {
	measure,
	ours: ours.toLocaleString( 'en' ),
	baseline: baseline?.toLocaleString( 'en' ) ?? '',
	result: baseline ? `${ ( ours / baseline ).toFixed( 3 ) }x` : '',
	target: atMost === undefined ? '' : `≤ ${ atMost.toLocaleString( 'en' ) }`,
	met: atMost === undefined ? undefined : ours <= atMost,
} );

export const tableRow = ( { measure, ours, baseline, result, target, met }: Figure ): string =>
	`| ${ [ measure, ours, baseline, result, target, { true: 'yes', false: '**no**', undefined: '' }[ `${ met }` ] ].join( ' | ' ) } |`;
