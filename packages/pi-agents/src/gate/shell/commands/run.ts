import type { Shell } from "../reading/shell.ts";
import { hasHole, programOf, show, type Word, withoutSystemFolder } from "../word.ts";
import { BUILTINS, CHECKED_BUILTINS } from "./builtins.ts";
import type { Call } from "./call.ts";
import { readGit } from "./git.ts";
import { outputOf } from "./outputs.ts";
import { invocationOf } from "./programs.ts";
import { runText, scriptOf } from "./scripts.ts";
import { WRAPPERS, type Wrapper } from "./wrappers.ts";

/** Records a command and all that it starts, and returns what it prints. */
export function run(call: Call, shell: Shell): string {
	const { words, prefix } = call;
	const [name = { text: "" }, ...args] = words;
	shell.spend(words.reduce((length, word) => length + word.text.length + 1, 0));
	shell.use("mention", args);
	if (isComputedName(name)) {
		shell.refuse(show(words), "has a computed command name; write the program's name out");
		return outputOf({ ...call, words: [] }, shell);
	}
	const program = programOf(name.text);
	const wrapper = WRAPPERS.get(program);
	const builtin = BUILTINS.get(name.text);
	const isFunction = call.direct && shell.variables.isSurely(`${name.text}()`, "defined");
	const effect = { kind: "run" as const, words, prefix, exempt: isFunction || builtin !== undefined };
	shell.effects.push(effect);
	(builtin ?? CHECKED_BUILTINS.get(name.text))?.(args, shell, call);
	if (wrapper) {
		const started = unwrap(wrapper, call, shell);
		// On its own, env prints the environment.
		effect.exempt ||= !!wrapper.plain && withoutSystemFolder(name.text) === program && (started || program !== "env");
	}
	if (program === "git") readGit(args, { call, shell, start: (inner) => start(inner, call, shell) });
	for (const script of invocationOf(words)?.scripts ?? []) runText(scriptOf([script]), "sh", call, shell);
	return outputOf(call, shell);
}

export function defineFunction(name: string, shell: Shell): void {
	if (BUILTINS.has(name) || WRAPPERS.get(name)?.sameShell) {
		shell.refuse(`${name}()`, "replaces a builtin, which hides what later commands do; give the function another name");
	}
	shell.variables.set(`${name}()`, "defined", true);
}

/** A computed folder is fine, as in `"$HOME/bin/tool"`: the program is still named. */
function isComputedName({ text, many, source }: Word): boolean {
	if (source === undefined) return hasHole(text);
	return (
		!!many ||
		hasHole(programOf(text)) ||
		!/\/[\w.+-]+"?$/.test(source) ||
		!source.replace(/"$/, "").endsWith(text.slice(text.lastIndexOf("/")))
	);
}

/** Returns whether the wrapper starts a command. */
function unwrap(wrapper: Wrapper, call: Call, shell: Shell): boolean {
	let started = false;
	const startInner = (words: readonly Word[], input = call.input) => {
		started ||= words.length > 0;
		start(words, { ...call, input }, shell);
	};
	const read = () => wrapper.read(call.words.slice(1), { call, shell, start: startInner });
	if (wrapper.sameShell) shell.branch(read);
	else shell.subshell(read);
	return started;
}

function start(words: readonly Word[], outer: Call, shell: Shell): void {
	if (words.length > 0) shell.nested(() => run({ ...outer, words, direct: false }, shell));
}
