import { assign } from "../commands/assign.ts";
import { run } from "../commands/run.ts";
import { ANY, isNumeric, NUMBERS, oneOf, type Word } from "../word.ts";
import { checkArithmetic } from "./arithmetic.ts";
import { expand, expandSubscript, expandWhole, MISREAD } from "./expand.ts";
import { recordOutput, redirect } from "./redirects.ts";
import type { Shell } from "./shell.ts";
import type { Syntax } from "./syntax.ts";

/** Reads one command with its assignments and redirects, and returns what it prints. */
export function readCommand(node: Syntax.Command, piped: string, shell: Shell): string {
	const words = node.name ? expand(node.name, shell) : [];
	for (const arg of node.args) {
		if (arg.type === "Assignment") words.push(joined(arg.name, assignedValue(arg, shell), arg.text));
		else for (const word of expand(arg, shell)) words.push(word);
	}
	const prefix: Word[] = [];
	for (const assignment of node.prefix) {
		if (assignment.type !== "Assignment") continue;
		const { name, text } = assignment;
		const value = assignedValue(assignment, shell);
		prefix.push(joined(name, value, text));
		if (name === "IFS" && words[0]?.text === "read") continue;
		assign(name, value, shell, { certain: !node.name && node.redirects.length === 0, command: words });
	}
	const streams = redirect(node.redirects, shell);
	shell.folders.forgetLastMove();
	// A computed name is refused even if it is known to come to nothing.
	const vanished =
		node.name && words[0]?.source === undefined && /^[$`{]/.test(node.name.text) && !/^\$['"]/.test(node.name.text);
	if (vanished && words[0]) words[0] = { ...words[0], source: shell.sourceOf(node) };
	const printed = words.length > 0 ? run({ words, prefix, input: streams.input ?? piped, direct: true }, shell) : ANY;
	return recordOutput(streams, printed, shell);
}

function joined(name: string, value: Word, written: string): Word {
	return { ...value, text: `${name}=${value.text}`, ...(value.source !== undefined && { source: written }) };
}

function assignedValue(node: Syntax.Assignment, shell: Shell): Word {
	const { name, index, value, append } = node;
	if (index) expandSubscript(name, index, shell);
	const source = shell.sourceOf(value);
	if (index || value.type === "ArrayValue") shell.variables.set(`${name}[]=`, "");
	if (value.type === "ArrayValue") return { text: arrayValue(name, value, shell), source, elements: true };
	if (value.text.startsWith("(")) shell.refuse(node.text, MISREAD);
	const text = expandWhole(value, shell);
	shell.use("mention", [{ text }]);
	if (append) return { text: isNumeric(text + shell.variables.get(name)) ? NUMBERS : ANY, source };
	if (index) return { text: oneOf([text, ""]), source };
	return /[$`~]/.test(source) && text !== value.value ? { text, source } : { text };
}

/** One text that covers every element, and a missing one. */
function arrayValue(name: string, { elements }: Syntax.ArrayValue, shell: Shell): string {
	const words = elements.flatMap((element) => {
		if (!element.text.startsWith("[")) return expand(element, shell);
		const text = expandWhole(element, shell);
		const subscript = text.slice(0, text.lastIndexOf("]") + 1);
		if (!/^\[[\w .-]*\]$/.test(subscript)) checkArithmetic(subscript, element.text, shell);
		else if (!/^\[\d+\]$/.test(subscript) && !shell.variables.has(`${name}[keys]`))
			checkArithmetic(subscript, element.text, shell);
		return [{ text: text.startsWith("=", subscript.length) ? text.slice(subscript.length + 1) : ANY }];
	});
	shell.use("mention", words);
	return oneOf(["", ...words.map((word) => word.text)]);
}
