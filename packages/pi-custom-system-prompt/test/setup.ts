import { openWorld, PROMPT } from "../../../test/rig/index.ts";
import type { Files, World } from "../../../test/rig/world.ts";

export const STATE = "agent/state/system-prompt.json";
export const PI_INTRO = /inside pi, a coding agent harness/;

/** A world with the prompts `alpha` and `beta`. */
export function withPrompts(files: Files = {}, ...others: string[]) {
	const prompts = { "agent/system-prompts/alpha.md": "ALPHA_TEXT", "agent/system-prompts/beta.md": "BETA_TEXT" };
	return openWorld([PROMPT as string, ...others], { ...prompts, ...files });
}

export const savedState = (world: World) => JSON.parse(world.read(STATE));
