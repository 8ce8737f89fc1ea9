import { GUIDE, openWorld, option } from "../../../test/rig/index.ts";
import type { Answer } from "../../../test/rig/session.ts";
import type { Files, World } from "../../../test/rig/world.ts";

export const GLOBAL = "agent/guide.json";
export const PROJECT = "project/.pi/guide.json";

export const HOUSE = { enabled: true, active: "house", guidelines: { house: "HOUSE_TEXT", web: "WEB_TEXT" } };
export const REPO = { enabled: true, active: "repo", guidelines: { repo: "REPO_TEXT" } };

/** A world with the global guidelines `house`, which is active, and `web`. */
export function withGuidelines(files: Files = {}, ...others: string[]) {
	return openWorld([GUIDE as string, ...others], { [GLOBAL]: HOUSE, ...files });
}

export const saved = (world: World, file = GLOBAL) => JSON.parse(world.read(file));

/** Answers the dialogs of /guide:create. */
export function creating(scope: RegExp, name: string, text: string): Answer {
	return (dialog) => {
		if (dialog.method === "select") return option(dialog, scope) ?? option(dialog, /Create new/);
		return dialog.method === "input" ? name : text;
	};
}
