/** The query argument that opens a lab page. */
export const LAB_ARG = 'webmcp_lab';

/** The page with the ten tools. */
export const MAIN_LAB_PAGE = '28';

export const LAB_PAGES = [ MAIN_LAB_PAGE, 'shop', 'navigation' ] as const;

export type LabPage = ( typeof LAB_PAGES )[ number ];
