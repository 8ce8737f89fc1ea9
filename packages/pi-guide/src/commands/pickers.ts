import type { ExtensionContext } from "@earendil-works/pi-coding-agent";
import { type Choice, choose, requireDialogs } from "@pi-rolekit/shared/dialogs";
import { displayPath } from "@pi-rolekit/shared/paths";
import { withPreviews } from "@pi-rolekit/shared/previews";
import type { Named } from "@pi-rolekit/shared/scoped-names";
import { findGuideline, unknown } from "../catalogue.ts";
import type { Guideline, Shelf, Shelves } from "../library.ts";
import { isSame } from "../selection.ts";
import type { Loaded, Tracker } from "../status.ts";

export function pickShelf(ctx: ExtensionContext, title: string, shelves: readonly Shelf[], current?: Shelf) {
	requireDialogs(ctx);
	const choices = shelves.map((shelf) => {
		const name = shelf.scope === "global" ? "Global scope " : "Project scope";
		return {
			label: `${name}  (${displayPath(shelf.file.path)})${shelf === current ? "  ← current" : ""}`,
			value: shelf,
		};
	});
	return choose(ctx, title, choices);
}

/** A picker's lines. The `checked` guideline comes first. */
export async function guidelineChoices(
	tracker: Tracker,
	guidelines: readonly Guideline[],
	{ checked, showScope }: { checked?: Named; showScope?: boolean } = {},
): Promise<Choice<Guideline>[]> {
	const rows = (await load(tracker, guidelines)).map(({ guideline, page }) => ({
		name: guideline.name,
		text: summaryOf(page),
		checked: checked !== undefined && isSame(checked, guideline),
		note: guideline.source === "built-in" ? "built-in" : showScope ? guideline.scope : undefined,
		value: guideline,
	}));
	return withPreviews(rows.sort((a, b) => Number(b.checked) - Number(a.checked)));
}

/** A picker over both scopes, for a command that was given no name. */
export async function pickGuideline(
	tracker: Tracker,
	ctx: ExtensionContext,
	title: string,
	from: readonly Guideline[],
) {
	requireDialogs(ctx, "Give it a guideline's name.");
	return choose(ctx, title, await guidelineChoices(tracker, from, { showScope: true }));
}

export function requireGuideline(shelves: readonly Shelf[], name: string): Guideline {
	const guideline = findGuideline(shelves, name);
	if (guideline) return guideline;
	throw new Error([unknown(shelves, name), ...shelves.flatMap(({ problems }) => problems)].join("\n"));
}

export function shelfOf(shelves: Shelves, { scope }: Named): Shelf {
	return shelves[scope] ?? shelves.global;
}

export function load(tracker: Tracker, guidelines: readonly Guideline[]): Promise<Loaded[]> {
	return Promise.all(guidelines.map(async (guideline) => ({ guideline, page: await tracker.read(guideline) })));
}

export function summaryOf({ broken, fields, text }: Loaded["page"]): string {
	return broken ? "(cannot be used)" : fields?.description || text || "(empty)";
}
