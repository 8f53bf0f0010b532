/** Where a site's files are, and where it is to answer. */
export interface Placement {
	documentRoot: string;
	/** Empty, or the subfolder that holds WordPress, such as `/shop`. */
	path: string;
	port: number;
	/** Plugin folders by slug. */
	plugins: Record< string, string >;
}

/** A running PHP that serves one site. */
export interface Runtime {
	/** Runs setup.php in the site's folder. */
	runSetup: ( parameters: object ) => Promise< void >;
	stop: () => Promise< void >;
}
