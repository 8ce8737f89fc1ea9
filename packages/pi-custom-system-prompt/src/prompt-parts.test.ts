import { expect, test } from "vitest";
import { splitPrompt } from "./prompt-parts.ts";

test.for([
	["outer tags", "Hi\n\n<a>\n<b>\nx\n</b>\n</a>\n\n<c>\ny\n</c>", ["base", "a", "c"]],
	["another extension's text", "Hi\n<a>\nx\n</a>\n\nmore", ["base", "a", "(untagged)"]],
	["a tag that never closes", "Hi\n<a>\nx\n<b>\ny\n</b>", ["base", "b"]],
	["the joint section", "<user_instructions>\n<a>\nx\n</a>\n\n<b>\ny\n</b>\n</user_instructions>", ["a", "b"]],
	["a heading inside a tag", "<a>\nGuidelines:\nx\n</a>", ["a"]],
	[
		"the headings of pi 0.73.1",
		"Hi\nAvailable tools:\n- x\n# Project Context\nx\nCurrent date: 1\nCurrent working directory: /\n\nmore",
		["base", "tools", "project_context", "date", "cwd", "(untagged)"],
	],
])("%s", ([, prompt, names]) => {
	expect(splitPrompt(prompt).map(({ name }) => name)).toEqual(names);
});
