import { couldMatch } from "../overlap.ts";
import type { Shell } from "../reading/shell.ts";
import { ANY, hasHole, NUMBER, show, textOf, type Word } from "../word.ts";
import { type Call, isComputed } from "./call.ts";

/** What a process substitution expands to. */
export const PIPE = `/dev/fd/${NUMBER}`;

const HIDDEN = "runs shell text that is not known until it runs; write the commands out, or pass values as arguments";
/** Where `sh` is not bash, it reads these as other commands. */
const BASH_ONLY = /\$'|\[\[\s|&>>?\s*[^\s;&|)]+[ \t]+[^\s;&|)\d]/;
/** A script on disk is a program like any other: its text is not judged. */
const NOT_JUDGED = "";

/** The text of words that are run as shell code. */
export function scriptOf(words: readonly Word[]): string {
	return words.some(isComputed) ? ANY : textOf(words);
}

export function runText(text: string, by: "this shell" | "bash" | "sh", call: Call, shell: Shell): void {
	if (hasHole(text)) shell.refuse(show(call.words), HIDDEN);
	else if (by === "this shell") shell.evaluate(text);
	else if (by === "sh" && BASH_ONLY.test(text))
		shell.refuse(show(call.words), "gives bash syntax to another shell; use bash");
	else shell.spawn(text);
}

/** The text that a shell would find in a file, if the line itself supplies it. */
export function fileContent(file: Word, input: string, shell: Shell): string {
	if (file.text === PIPE) return shell.variables.assigned(PIPE) ?? ANY;
	if (file.text === "/dev/stdin") return input;
	const name = baseName(file.text);
	const isStream = /^(?:\d+|std(?:in|out|err)|environ|cmdline)$/.test(name);
	const isVague = hasHole(name) && !/\.\w+$/.test(name);
	if (isStream || isVague) return ANY;
	const vague = shell.variables.assigned(">?");
	if (vague !== undefined && couldMatch(name, [{ text: vague }])) return ANY;
	return shell.variables.assigned(`> ${name}`) ?? NOT_JUDGED;
}

export function recordWrite(file: Word, text: string, shell: Shell): void {
	const name = baseName(file.text);
	if (file.text.startsWith("/dev/")) return;
	if (hasHole(name)) shell.variables.set(">?", name);
	else shell.variables.set(`> ${name}`, text);
}

function baseName(path: string): string {
	return path.slice(path.lastIndexOf("/") + 1);
}
