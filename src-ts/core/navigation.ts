export interface Destination {
	id: string;
	label: string;
	url: string;
	/** The id of the destination above it in a menu. */
	parent?: string;
}

/** Shows the page at this address without a page load. `false`, or an error, asks for an ordinary load. */
export type Router = ( url: string ) => unknown;

export interface NavigationPort {
	destinations: Destination[];
	/** Leaves the page once the call's result is on its way. Only the site supplies addresses, never an agent. */
	go: ( url: string ) => void;
	/** Whether that page is open with something typed into it. `go` does not load such a page again. */
	isBeingFilledIn: ( url: string ) => boolean;
	/** Chooses on the open product's form what this address would. False if the form does not then show that. */
	chooseOptions: ( productId: number, url: string ) => boolean;
	/** False where that is not known. */
	isCartEmpty: () => Promise< boolean >;
}
