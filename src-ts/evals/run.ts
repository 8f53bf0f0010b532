import type { Cart } from '../core/cart';
import type { Call } from '../core/toolbox';

/** The record of one agent's attempt at one task, as it is downloaded. */
export interface Run {
	format: 'webmcp-lab/run';
	version: 1;
	task: string;
	agent: string;
	model: string;
	prompt: string;
	startedAt: string;
	pluginVersion: string;
	browser: string;
	/** Null without a shop, or if the cart could not be read. */
	initialCart: Cart | null;
	finalCart: Cart | null;
	calls: Call[];
}
