import { type Arguments, leadingOptions, optionTable } from "../options.ts";
import { couldMatch } from "../overlap.ts";
import { ANY, hasHole, show, type Word } from "../word.ts";
import { runText, scriptOf } from "./scripts.ts";
import { HARMLESS_SETTING, NAMES_A_COMMAND } from "./settings.ts";
import type { Wrapped } from "./wrappers.ts";

const GLOBAL_OPTIONS = optionTable(
	"-C= -c= --git-dir= --work-tree= --namespace= --super-prefix= --config-env= --attr-source= --shallow-file= --exec-path?",
);

/** git's own options, and as operands the subcommand with its arguments. */
export function gitArguments(args: readonly Word[]): Arguments {
	const parsed = leadingOptions(args, GLOBAL_OPTIONS);
	return parsed.unknown.length > 0 ? { ...parsed, operands: [{ text: ANY, many: true }] } : parsed;
}

/** The ways in which git runs other commands. */
export function readGit(args: readonly Word[], wrapped: Wrapped): void {
	const { options, operands, unknown } = gitArguments(args);
	for (const name of ["-c", "--config-env", "--exec-path"]) {
		for (const value of options.get(name) ?? []) readSetting(name, value, wrapped);
	}
	for (const word of unknown)
		wrapped.shell.effects.push({
			kind: "set",
			name: "-c",
			word: { text: `git ${ANY}`, source: `git ${show([word])}` },
			command: operands,
		});
	const [subcommand, action, ...rest] = operands.filter(
		({ text }, at) => at > 3 || !/^(?:-q|--quiet|--recursive)$/.test(text),
	);
	if (subcommand?.text === "bisect" && action?.text === "run") wrapped.start(rest);
	if (subcommand?.text === "submodule" && action?.text === "foreach")
		runText(scriptOf(rest), "sh", wrapped.call, wrapped.shell);
}

function readSetting(option: string, setting: Word, { call, shell }: Wrapped): void {
	if (option === "-c" && HARMLESS_SETTING.test(setting.text)) return;
	const [key = ""] = setting.text.split("=", 1);
	const word = { text: `git ${option} ${setting.text}`, source: `git ${option} ${show([setting])}` };
	if (option !== "--exec-path" && couldMatch("alias.*", [{ text: key.toLowerCase() }])) {
		return shell.refuse(word.source, "may define an alias, which hides the subcommand; write the subcommand out");
	}
	shell.effects.push({ kind: "set", name: ` ${option}`, word, command: gitArguments(call.words.slice(1)).operands });
	if (NAMES_A_COMMAND.test(key) && !hasHole(setting.text)) shell.spawn(setting.text.slice(key.length + 1));
}
