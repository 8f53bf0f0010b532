import type { Page } from 'playwright';

// By name: in Chromium 161 a tool's fields are getters, which a copy leaves behind.
const DEFINITIONS = `document.modelContext.getTools().then( ( tools ) => tools.map(
	( { name, title, description, inputSchema, annotations } ) => ( { name, title, description, inputSchema, annotations } )
) )`;

/** The page's tools as the browser lists them, in the fields that every version of it has. */
export const definitionsOf = ( page: Page ): Promise< object[] > => page.evaluate( DEFINITIONS );
