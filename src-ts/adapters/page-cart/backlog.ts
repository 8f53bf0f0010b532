import type { LineChange } from '../../core/cart';

/** The tools' writes in order, and how many of them the blocks show. A place in it is a count of writes. */
export class Backlog {
	shown = 0;
	/** Whether another tab has begun a write, and has not told of its end. */
	isExpecting = false;
	private readonly writes: LineChange[][] = [];

	add( changes: LineChange[] ): void {
		this.isExpecting = false;
		this.writes.push( changes );
	}

	end(): number {
		return this.writes.length;
	}

	since( place: number ): LineChange[][] {
		return this.writes.slice( place );
	}

	/** @return The changes that were not shown before. */
	showUpTo( place: number ): LineChange[] {
		const changes = this.writes.slice( this.shown, place ).flat();
		this.shown = Math.max( this.shown, place );
		return changes;
	}

	/** A quantity that was worked out at this place, with what the tools have done to its line since. */
	carryOver( place: number, key: string, quantity: number ): number {
		const moved = this.since( place )
			.flat()
			.filter( ( change ) => change.key === key )
			.reduce( ( sum, { from, to } ) => sum + to - from, quantity );
		return Math.max( Number( moved.toFixed( 6 ) ), Math.min( quantity, 1 ) );
	}
}
