import type { LineChange } from '../../core/cart';

interface Write {
	/** The shop's name for the cart after it. */
	seen: string;
	changes: LineChange[];
}

/** The tools' writes in order, and how many of them the blocks show. A place in it is a count of writes. */
export class Backlog {
	shown = 0;
	/** Whether another tab has begun a write, and has not told of its end. */
	isExpecting = false;
	private readonly writes: Write[] = [];

	add( write: Write ): void {
		this.isExpecting = false;
		this.writes.push( write );
	}

	end(): number {
		return this.writes.length;
	}

	since( place: number ): Write[] {
		return this.writes.slice( place );
	}

	/** The last write that a line's quantity from this place allows for, once it is carried over. */
	lastCounted( place: number, key: string ): string | undefined {
		return this.writes.findLast(
			( { changes }, index ) =>
				index < place || changes.some( ( change ) => change.key === key )
		)?.seen;
	}

	showUpTo( place: number ): void {
		this.shown = Math.max( this.shown, place );
	}

	/**
	 * A quantity that was worked out at this place, as the same step from what the tools have made of its line since.
	 * The page may have `shown` another quantity than the tools found.
	 */
	carryOver( place: number, key: string, quantity: number, shown?: number ): number {
		const changes = this.since( place )
			.flatMap( ( write ) => write.changes )
			.filter( ( change ) => change.key === key );
		const [ first, last ] = [ changes[ 0 ], changes.at( -1 ) ];
		const moved = first && last ? last.to + quantity - ( shown ?? first.from ) : quantity;
		return Math.max( Number( moved.toFixed( 6 ) ), Math.min( quantity, 1 ) );
	}
}
