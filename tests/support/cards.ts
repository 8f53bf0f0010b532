import { expect, type Locator } from '@playwright/test';

/** Waits until a press at the middle of this would reach it, with no scrolling. */
export async function expectInReach( target: Locator ) {
	await expect
		.poll(
			() =>
				target.evaluate( ( element ) => {
					const { x, y, width, height } = element.getBoundingClientRect();
					return element.contains(
						document.elementFromPoint( x + width / 2, y + height / 2 )
					);
				} ),
			{ message: `${ target } is in reach` }
		)
		.toBe( true );
}

export const SCREENS = {
	phone: { width: 375, height: 667 },
	desktop: { width: 1280, height: 720 },
};
