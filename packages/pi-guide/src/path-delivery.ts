import type { ExtensionContext, ToolResultEvent } from "@earendil-works/pi-coding-agent";
import { lazy } from "@pi-rolekit/shared/lazy";
import type { createPathMatcher } from "./path-match.ts";
import { isSame, type Selected } from "./selection.ts";
import type { Tracker } from "./status.ts";

const FILE_TOOLS = ["read", "edit", "write"];

const loadMatching = lazy(() => import("./path-match.ts"));

/** Adds a guideline with `paths` to the result of a tool call on a matching file, unless the model has it already. */
export function createPathDelivery(tracker: Tracker, inPrompt: () => readonly Selected[]) {
	/** Results of the calls in one turn reach the session only together. */
	const sentThisTurn = new Set<string>();
	/** A script's calls answer to the script, so their paths wait here for the result that the model reads. */
	const nested = new Map<string, string[]>();
	let match: ReturnType<typeof createPathMatcher> | undefined;

	function touchedBy({ toolName, toolCallId, parentToolCallId, input, isError }: ToolResultEvent): string[] {
		const paths = nested.get(toolCallId) ?? [];
		nested.delete(toolCallId);
		if (FILE_TOOLS.includes(toolName) && !isError && typeof input.path === "string") paths.push(input.path);
		if (parentToolCallId === undefined) return paths;
		nested.set(parentToolCallId, [...(nested.get(parentToolCallId) ?? []), ...paths]);
		return [];
	}

	return {
		endTurn: () => sentThisTurn.clear(),
		async addToResult(event: ToolResultEvent, ctx: ExtensionContext) {
			const touched = touchedBy(event);
			const guidelines = touched.length > 0 ? await tracker.readPathGuidelines(ctx) : [];
			if (guidelines.length === 0) return undefined;
			const { createPathMatcher, noteFor, unseen } = await loadMatching();
			match ??= createPathMatcher(ctx.cwd);
			const due = match(guidelines, touched)
				.filter(({ guideline }) => !inPrompt().some((other) => isSame(other.guideline, guideline)))
				.map(noteFor)
				.filter((note) => !sentThisTurn.has(note));
			const notes = due.length > 0 ? unseen([...new Set(due)], ctx) : [];
			if (notes.length === 0) return undefined;
			for (const note of notes) sentThisTurn.add(note);
			const content = [...event.content, ...notes.map((text) => ({ type: "text" as const, text }))];
			return { content, structuredContent: event.structuredContent };
		},
	};
}
