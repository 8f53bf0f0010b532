import { __ } from '@wordpress/i18n';
import { newRunId, type Run } from '../../evals/runs/run';
import { attachAnswer, isSealed, sealRun, type Attachment } from '../../evals/runs/seal';
import { unknownTask } from '../../evals/store/transfer';
import type { Lab } from '../lab';
import type { Library } from './library';
import type { Entries, Recording } from './recording';

/** The ways in which the tab's run comes to be sealed and kept. */
export interface Finishing {
	/**
	 * Seals the run by the shop's state now, or gives a sealed run the answer that it lacks.
	 * `fromTrace` brings more than the typed answer. Resolves to the run as it may be downloaded.
	 */
	finish: ( fromTrace?: ( run: Run ) => Run ) => Promise< Run >;
	/** Begins a new record. A run with calls is sealed and kept first. */
	startNext: () => Promise< void >;
	/** Seals an agent's run before the cart is made ready for the next. */
	beforeCartReset: () => Promise< unknown >;
}

/** What the panels that record and grade runs have in common. */
export interface Bench extends Finishing {
	recording: Recording;
	library: Library;
}

const isAttempt = ( { calls, answer, error }: Run ): boolean =>
	calls.length > 0 || answer !== undefined || error !== undefined;

function withEntries( run: Run, { agent, model, answer }: Entries ): Run {
	const via = run.calls.some( ( { byHand } ) => ! byHand ) ? 'webmcp' : 'direct';
	return {
		...run,
		agent: run.agent || agent,
		model: run.model || model,
		via: run.calls.length ? via : undefined,
		answer: answer.trim() || undefined,
	};
}

export function createFinishing( lab: Lab, recording: Recording, library: Library ): Finishing {
	// A run that a reload caught between the start of the next and its own sealing.
	const leftBehind = lab.openMemory< Run >( 'left-run' );
	let queue: Promise< unknown > = library.ownTasks.loaded;

	function inOrder< T >( step: () => Promise< T > ): Promise< T > {
		const done = queue.then( step );
		queue = done.catch( () => {} );
		return done;
	}

	/** A duplicated tab holds the same open run. It is one round, unless the tabs went on differently. */
	async function keep( run: Run ): Promise< Run > {
		await library.keep( run );
		const kept = library.copyOf( run ) ?? run;
		return JSON.stringify( kept.calls ) === JSON.stringify( run.calls )
			? kept
			: keep( { ...run, id: newRunId() } );
	}

	async function keepLeft( run: Run ): Promise< void > {
		const task = run.taskDefinition ?? library.task( run.task );
		await keep( task ? sealRun( run, task ) : { ...run, error: unknownTask( run ) } );
		leftBehind.write( undefined );
	}

	async function attach( run: Run, given: Attachment ): Promise< Run > {
		recording.replace( attachAnswer( run, given ) );
		await library.amend( run, ( kept ) => attachAnswer( kept, given ) ).catch( () => {} );
		recording.replace( library.copyOf( run ) ?? recording.run() );
		return recording.run();
	}

	async function seal( fromTrace?: ( run: Run ) => Run ): Promise< Run > {
		await lab.toolbox.whenIdle();
		const [ open, entries, finalPage ] = [
			recording.run(),
			recording.entries(),
			recording.pageState(),
		];
		const entered = withEntries( open, entries );
		const told = fromTrace?.( entered ) ?? entered;
		if ( isSealed( open ) ) {
			return attach( open, { ...told, model: fromTrace && told.model } );
		}
		const run = { ...told, finalPage, finalCart: await recording.readCart() };
		const task = run.taskDefinition ?? library.task( run.task );
		// Neither is final: the task can be imported, and the cart read again.
		if ( ! task ) {
			return { ...run, error: unknownTask( run ) };
		}
		if ( lab.cart && ! run.finalCart ) {
			const error = __(
				'The cart could not be read from the server, so the run has no grade yet. Try again.',
				'webmcp-lab'
			);
			return { ...run, error };
		}
		const sealed = sealRun( run, task );
		if ( ! isAttempt( run ) ) {
			return sealed;
		}
		recording.replace( sealed );
		const kept = await keep( sealed );
		recording.replace( kept );
		return kept;
	}

	function startNext(): Promise< void > {
		const [ open, { isMeant, answer } ] = [ recording.run(), recording.entries() ];
		const finalPage = recording.pageState();
		// The labels on show are those of the next run.
		const left = withEntries( { ...open, finalPage }, { ...open, answer, isMeant } );
		if ( ! isMeant ) {
			left.error = __( 'These calls were made before a record was started.', 'webmcp-lab' );
		}
		const isOwed = ! isSealed( open ) && ( open.calls.length > 0 || left.answer !== undefined );
		leftBehind.write( isOwed ? left : leftBehind.read() );
		// At once, as the agent's first call may follow.
		const cart = recording.begin();
		recording.enter( { isMeant: true } );
		return inOrder( async () => {
			const finalCart = await cart;
			if ( isOwed ) {
				await keepLeft( { ...left, finalCart } );
			} else if ( isSealed( open ) && left.answer !== undefined ) {
				await library.amend( open, ( kept ) =>
					attachAnswer( kept, { answer: left.answer } )
				);
			}
		} );
	}

	const left = leftBehind.read();
	if ( left ) {
		inOrder( async () => keepLeft( { ...left, finalCart: await recording.readCart() } ) ).catch(
			() => {}
		);
	}
	// The kept copy is the run: another tab may have given it an answer, or had it graded again.
	library.runs.onChange( () => {
		const kept = isSealed( recording.run() ) && library.copyOf( recording.run() );
		if ( kept && kept.sealedAt === recording.run().sealedAt ) {
			recording.replace( kept );
		}
	} );

	return {
		finish: ( fromTrace ) => inOrder( () => seal( fromTrace ) ),
		startNext,
		beforeCartReset: () =>
			inOrder( async () => {
				const { calls } = recording.run();
				const isAgents =
					recording.entries().isMeant && calls.some( ( { byHand } ) => ! byHand );
				return isAgents && ! isSealed( recording.run() ) && seal();
			} ),
	};
}
