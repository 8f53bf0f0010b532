/** A page that is running, with its scripts and styles. */
export interface ShownPage {
	response: Response;
	/** As it was served. */
	html: string;
	window: Window;
	/** Set if it has left for another site. */
	leftFor?: string;
	settle: () => Promise< void >;
	close: () => void;
}

/** A way to the shop with one guest's cookies. */
export interface Way {
	fetch: typeof fetch;
	show: ( url: string ) => Promise< ShownPage >;
}

/** One new guest. The server keeps nothing of what they do while `looking`. */
export interface Visitor {
	looking: Way;
	buying: Way;
	/** Removes their session. */
	end: () => Promise< void >;
}
