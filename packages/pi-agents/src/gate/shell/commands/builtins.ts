import { leadingOptions, optionTable } from "../options.ts";
import { couldMatch } from "../overlap.ts";
import { checkArithmetic, RUN_TIME } from "../reading/arithmetic.ts";
import type { Shell } from "../reading/shell.ts";
import { ANY, hasHole, isNumeric, mayBeOption, show, textOf, type Word } from "../word.ts";
import { assign, checkName } from "./assign.ts";
import type { Call } from "./call.ts";

type Builtin = (args: readonly Word[], shell: Shell, call: Call) => void;

const UNKNOWN: Word = { text: ANY, source: "…" };
const REBINDS = "changes how bash reads or finds later commands; write those commands out instead";
const NO_OPTIONS = optionTable("");
const inert: Builtin = () => {};

/** Builtins that only change the shell's own state, with what must be checked about each. */
export const BUILTINS: ReadonlyMap<string, Builtin> = new Map([
	...each(": true false pwd dirs exit return break continue shift type times umask ulimit disown", inert),
	...each("cd pushd popd", changeFolder),
	...each("export readonly local declare typeset", declare),
	...each("test [", test),
	...each("set shopt", setOptions),
	...each("mapfile readarray", fills("-d= -n= -O= -s= -u= -C= -c=", { operands: true, refused: "-C" })),
	["read", fills("-a= -d= -i= -n= -N= -p= -t= -u=", { operands: true, option: "-a" })],
	["wait", (args, shell, call) => args.some(({ text }) => /^-|\[/.test(text)) && waitFor(args, shell, call)],
	["getopts", (args, shell) => assign(args[1]?.text ?? "", UNKNOWN, shell)],
	["unset", unset],
	["let", (args, shell, call) => checkArithmetic(letExpressions(args), show(call.words), shell)],
	["hash", refusedWith("p")],
	["jobs", refusedWith("x")],
]);

/** Builtins that need an allow entry like any program, and a check besides. */
export const CHECKED_BUILTINS: ReadonlyMap<string, Builtin> = new Map([
	["printf", (args, shell, call) => (args.length > 1 || args[0]?.many) && printTo(args, shell, call)],
	["alias", (args, shell, call) => couldMatch("*=*", args) && shell.refuse(show(call.words), REBINDS)],
	["compgen", refusedWith("CFWV")],
	...each("enable fc bind complete", (_, shell, call) => shell.refuse(show(call.words), REBINDS)),
]);

const waitFor = fills("-p=", { option: "-p" });
const printTo = fills("-v=", { option: "-v" });

function each(names: string, builtin: Builtin): [string, Builtin][] {
	return names.split(" ").map((name) => [name, builtin]);
}

function refusedWith(letters: string): Builtin {
	return (args, shell, call) => {
		const { options, unknown } = leadingOptions(args, NO_OPTIONS);
		const given = [...letters].some((letter) => options.has(`-${letter}`));
		if (given || (unknown.length > 0 && args.length > 1) || unknown[0]?.many) shell.refuse(show(call.words), REBINDS);
	};
}

/** A builtin that stores what it reads or prints in the variables that its arguments name. */
function fills(description: string, names: { operands?: boolean; option?: string; refused?: string }): Builtin {
	const table = optionTable(description);
	return (args, shell, call) => {
		const { options, operands, unknown } = leadingOptions(args, table);
		if (unknown.length > 0 || options.has(names.refused ?? "")) return shell.refuse(show(call.words), RUN_TIME);
		const targets = [...(options.get(names.option ?? "") ?? []), ...(names.operands ? operands : [])];
		for (const { text } of targets) assign(text, UNKNOWN, shell);
	};
}

/** An unquoted `*` makes the expression a glob, which could match a file with any name. */
function letExpressions(args: readonly Word[]): string {
	return args.map(({ text }) => `    ${text}`).join(",");
}

function changeFolder(args: readonly Word[], shell: Shell, { words }: Call): void {
	const { operands, options, unknown } = leadingOptions(args, NO_OPTIONS);
	const name = words[0]?.text;
	const target = operands[0]?.text ?? (name === "cd" ? shell.variables.get("HOME") : "-");
	const steered = ["CDPATH", "OLDPWD", "DIRSTACK"].some((variable) => shell.variables.has(variable));
	if (steered || unknown.length > 0 || operands.length > 1 || /[^-LP]/.test([...options.keys()].join(""))) {
		shell.folders.enter(ANY);
	} else if (name === "popd" || /^[-+]\d*$/.test(target)) shell.folders.goBack();
	else shell.folders.enter(target);
}

function declare(args: readonly Word[], shell: Shell, call: Call): void {
	const parsed = leadingOptions(args, NO_OPTIONS);
	const flags = [...parsed.options.keys()].join("").replaceAll("-", "");
	const builtin = call.words[0]?.text;
	if (flags.includes("n") && builtin !== "export") return shell.refuse(show(call.words), RUN_TIME);
	if (/[fFp]/.test(flags) && !textOf(parsed.operands).includes("=") && !hasHole(textOf(args))) return;
	const certain = call.direct && (builtin !== "local" || shell.inFunction) && (flags === "" || builtin === "declare");
	for (const operand of parsed.operands) {
		declareOne(operand, flags, certain && /^[aAirx]*$/.test(flags), builtin === "export", shell);
	}
}

function declareOne(word: Word, flags: string, certain: boolean, exports: boolean, shell: Shell): void {
	const [name = ""] = word.text.split("=", 1);
	const given = name === word.text ? undefined : word.text.slice(name.length + 1);
	const value = /[^aAirxgn]/.test(flags) ? ANY : (given ?? "");
	if (exports && given === undefined) return void checkName(name, show([word]), shell);
	// Given to an array, text in parentheses is expanded a second time.
	const toArray = /[aA]/.test(flags) || (!exports && shell.variables.has(`${name}[]=`));
	if (toArray && !word.elements && couldMatch("(*", [{ text: value }])) shell.refuse(show([word]), RUN_TIME);
	if (/[aA]/.test(flags)) shell.variables.set(`${name}[]=`, "");
	if (flags.includes("A")) shell.variables.set(`${name}[keys]`, "");
	shell.variables.set(`${name}[]`, flags.includes("A") ? "keyed" : "", certain);
	assign(name, hasHole(value) ? { text: value, source: "…" } : { text: value }, shell, { certain });
	if (flags.includes("i") && !isNumeric(shell.variables.get(name))) shell.refuse(show([word]), RUN_TIME);
}

function unset(args: readonly Word[], shell: Shell, call: Call): void {
	for (const { text } of leadingOptions(args, NO_OPTIONS).operands) {
		const name = checkName(text, show(call.words), shell);
		if (name === undefined) continue;
		// Without PATH, bash looks for programs in the current folder.
		if (name === "PATH") assign(name, { text: "" }, shell);
		for (const key of [name, `${name}[]`, `${name}()`]) shell.variables.set(key, "");
	}
}

/** `test -v 'a[$(…)]'` runs the substitution. */
function test(args: readonly Word[], shell: Shell, call: Call): void {
	const hidesSubscript = (word: Word | undefined) => word !== undefined && couldMatch("*[*", [word]);
	const risky = args.some(
		(word, at) =>
			mayBeOption(word.text) &&
			couldMatch("-v", [word]) &&
			(word.many ||
				(hidesSubscript(args[at + 1]) && !/\[\d+\]$/.test(args[at + 1]?.text ?? "")) ||
				(hasHole(args[at + 1]?.text ?? "") && hidesSubscript(args[at + 1]))),
	);
	if (risky)
		shell.refuse(show(call.words), "could turn into test -v, which can run a command; put each value in quotes");
}

function setOptions(args: readonly Word[], shell: Shell, call: Call): void {
	const end = args.findIndex(({ text }) => text === "--");
	if (changesReading(end < 0 || call.words[0]?.text === "shopt" ? args : args.slice(0, end))) {
		shell.refuse(show(call.words), REBINDS);
	}
}

/** Whether these arguments of `set`, `shopt` or `bash` may make it read words otherwise than the gate does. */
export function changesReading(args: readonly Word[]): boolean {
	const risky = /^(?:-[A-Za-z]*[kH][A-Za-z]*|keyword|histexpand|cdable_vars|interactive[-_]comments)$/;
	return args.some(({ text }) => hasHole(text) || risky.test(text));
}
