import { fill, liveRegion, warning, type Child } from './dom';
import { errorText } from './problems';

export interface ReportLine {
	element: HTMLElement;
	/** Runs an action, and shows what it returns or why it failed. */
	after: ( action: () => Promise< Child[] | void > | Child[] | void ) => Promise< void >;
}

export function createReportLine(): ReportLine {
	const element = liveRegion();
	return {
		element,
		async after( action ) {
			fill( element );
			try {
				fill( element, ...( ( await action() ) ?? [] ) );
			} catch ( error ) {
				fill( element, warning( errorText( error ) ) );
			}
		},
	};
}
