import { type Arguments, addOption } from "../options.ts";
import { couldMatch } from "../overlap.ts";
import { ANY, hasHole, mayBeOption, NAME, show, TOKEN, type Word } from "../word.ts";
import type { Wrapped } from "./wrappers.ts";

const RUNS = ["-exec", "-execdir", "-ok", "-okdir"];
const TAKES_VALUE =
	/^-(?:i?(?:name|path|regex|wholename|lname)|[acm](?:time|min|newer)|newer\w*|(?:max|min)depth|x?type|size|perm|user|group|printf)$/;

/** find's options are whole words. Those that are another's value are left out. */
export function findArguments(args: readonly Word[]): Arguments {
	const found: Arguments = { options: new Map(), operands: [], unknown: [] };
	for (const [at, word] of args.entries()) {
		if (!hasHole(word.text) && word.text.startsWith("-")) addOption(found, word.text);
		else if (mayBeOption(word.text) && !isValue(args, at)) found.unknown.push(word);
		else found.operands.push(word);
	}
	return found;
}

export function findCommands(args: readonly Word[], { call, shell, start }: Wrapped): void {
	const lastEnd = args.findLastIndex((word) => mayBe(word, [";", "+"]));
	let skipTo = 0;
	for (const [at, word] of args.entries()) {
		if (at < skipTo || !mayBe(word, RUNS) || (hasHole(word.text) && isValue(args, at))) continue;
		if (hasHole(word.text)) {
			if (!word.many && (at >= lastEnd - 1 || args[at + 1]?.text.startsWith("-"))) continue;
			return shell.refuse(
				show(call.words),
				"has a computed word that could be -exec; quote it, and start a path with ./",
			);
		}
		if (isValue(args, at)) continue;
		const command = commandAt(args, at + 1);
		shell.subshell(() => {
			if (word.text.endsWith("dir")) shell.folders.enter(ANY);
			start(withPaths(command, args, args[at + 1 + command.length]?.text === "+"), ANY);
		});
		// A computed word may be the `;` that ends the command early.
		const early = command.findIndex((part) => mayBe(part, [";"]));
		skipTo = at + 1 + (early < 0 ? command.length : early);
	}
}

function mayBe(word: Word, texts: readonly string[]): boolean {
	return hasHole(word.text) ? texts.some((text) => couldMatch(text, [word])) : texts.includes(word.text);
}

/** A test that follows another option may itself be that option's value. */
function isValue(args: readonly Word[], at: number): boolean {
	const before = args[at - 2]?.text ?? "";
	const isTest =
		!mayBeOption(before) || /^-(?:o|a|or|and|not|prune|print|empty|\d+\w?)$/.test(before) || hasHole(before);
	return (
		!args[at]?.many &&
		TAKES_VALUE.test(args[at - 1]?.text ?? "") &&
		isTest &&
		!args[at - 3]?.text.startsWith("-fprintf")
	);
}

function commandAt(args: readonly Word[], start: number): Word[] {
	let end = start;
	const ends = (text = ";") => text === ";" || (text === "+" && args[end - 1]?.text === "{}");
	while (!ends(args[end]?.text)) end++;
	return args.slice(start, end);
}

/** `{}` is a path below a starting point, so it is never an option. */
function withPaths(command: readonly Word[], args: readonly Word[], many: boolean): Word[] {
	const path = args.some(({ text }) => text === "-files0-from" || text === "-") ? ANY : TOKEN + NAME;
	return command.map((word) =>
		word.text.includes("{}") ? { text: word.text.split("{}").join(path), many, source: show([word]) } : word,
	);
}
