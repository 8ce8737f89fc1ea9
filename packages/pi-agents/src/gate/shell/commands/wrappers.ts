import { type Arguments, leadingOptions, type OptionTable, optionTable } from "../options.ts";
import type { Shell } from "../reading/shell.ts";
import { ANY, hasHole, show, type Word } from "../word.ts";
import { assign } from "./assign.ts";
import { changesReading } from "./builtins.ts";
import { type Call, isComputed } from "./call.ts";
import { findCommands } from "./find.ts";
import { fileContent, runText, scriptOf } from "./scripts.ts";

/** What a wrapper's reader has to work with. */
export interface Wrapped {
	call: Call;
	shell: Shell;
	/** Reads the command that the wrapper starts. */
	start(words: readonly Word[], input?: string): void;
}

export interface Wrapper {
	/** It adds nothing to the command that it runs, so it needs no allow entry. */
	plain?: boolean;
	/** The command runs in this shell and can change its state. */
	sameShell?: boolean;
	read(args: readonly Word[], wrapped: Wrapped): void;
}

type Reader = (parsed: Arguments, wrapped: Wrapped) => void;

const SHELL: Wrapper = { read: readShell };
const SOURCE = wrapper("", readSource, { sameShell: true });
const PLAIN = { plain: true };
const BUILTIN = { plain: true, sameShell: true };

/** Everything that runs other commands, with each option that takes a value. */
export const WRAPPERS: ReadonlyMap<string, Wrapper> = new Map(
	Object.entries({
		command: wrapper("", unless(["-v", "-V"], after(0)), BUILTIN),
		builtin: wrapper("", after(0), BUILTIN),
		eval: wrapper("", readEval, BUILTIN),
		trap: wrapper("", readTrap, BUILTIN),
		source: SOURCE,
		".": SOURCE,
		exec: wrapper("-a=", after(0), PLAIN),
		env: wrapper("-u|--unset= -C|--chdir= -S|--split-string= -a|--argv0= -P=", readEnv, PLAIN),
		time: wrapper("-o|--output= -f|--format=", readTime, PLAIN),
		timeout: wrapper("-s|--signal= -k|--kill-after=", after(1), PLAIN),
		nice: wrapper("-n|--adjustment=", after(0), PLAIN),
		nohup: wrapper("", after(0), PLAIN),
		stdbuf: wrapper("-i|--input= -o|--output= -e|--error=", after(0), PLAIN),
		setsid: wrapper("", after(0)),
		ionice: wrapper("-c|--class= -n|--classdata= -p|--pid= -P|--pgid= -u|--uid=", after(0)),
		taskset: wrapper("", after(1)),
		chrt: wrapper("-T|--sched-runtime= -P|--sched-period= -D|--sched-deadline=", after(1)),
		chroot: wrapper("--userspec= --groups=", after(1)),
		caffeinate: wrapper("-t= -w=", after(0)),
		busybox: wrapper("", after(0)),
		strace: wrapper("-a= -b= -e= -E= -I= -o|--output= -O= -p= -P= -s= -S= -u= -U= -X=", after(0)),
		doas: wrapper("-u= -C= -a=", readSudo),
		sudo: wrapper(
			`-u|--user= -g|--group= -h|--host= -p|--prompt= -C|--close-from= -D|--chdir= -R|--chroot= -r|--role=
			-t|--type= -T|--command-timeout= -U|--other-user= -s|-i|--shell|--login -l|--list`,
			unless(["-l"], readSudo),
		),
		xargs: wrapper(
			`-I|-J= -i|--replace? -n|--max-args= -L= -l|--max-lines? -P|--max-procs= -s|--max-chars= -d|--delimiter=
			-a|--arg-file= -E= -e|--eof? -R= -S= --process-slot-var=`,
			readXargs,
		),
		flock: wrapper("-w|--timeout|--wait= -E|--conflict-exit-code=", readFlock),
		watch: wrapper("-n|--interval= -q|--equexit= -d|--differences? -x|--exec", readWatch),
		find: { read: findCommands },
		su: { read: readCommandOption },
		runuser: { read: readCommandOption },
		script: { read: readCommandOption },
		parallel: {
			read: (_, { call, shell }) => shell.refuse(show(call.words), "builds shell text as it runs; use xargs"),
		},
		...Object.fromEntries("sh bash rbash dash ash ksh mksh zsh fish csh tcsh".split(" ").map((name) => [name, SHELL])),
	} satisfies Record<string, Wrapper>),
);

function wrapper(description: string, reader: Reader, traits: Omit<Wrapper, "read"> = {}): Wrapper {
	const table = optionTable(description);
	return { ...traits, read: (args, wrapped) => readOptions(args, table, reader, wrapped) };
}

function readOptions(args: readonly Word[], table: OptionTable, reader: Reader, wrapped: Wrapped): void {
	// `env -S` splits its value into more arguments, options included, so those after it are not yet its own.
	const parsed = leadingOptions(args, table);
	if (parsed.unknown.length > 0) refuseVague(wrapped);
	else reader(parsed, wrapped);
}

function refuseVague({ call, shell }: Wrapped): void {
	shell.refuse(show(call.words), "has a computed word that decides which command runs; write that word out");
}

/** The command follows this many operands. */
function after(count: number): Reader {
	return ({ operands }, wrapped) => {
		if (operands.slice(0, count).some((word) => word.many)) refuseVague(wrapped);
		else wrapped.start(operands.slice(count));
	};
}

function unless(describing: string[], reader: Reader): Reader {
	return (parsed, wrapped) => describing.some((name) => parsed.options.has(name)) || reader(parsed, wrapped);
}

function readEval({ operands }: Arguments, { call, shell }: Wrapped): void {
	runText(scriptOf(operands), "this shell", call, shell);
}

function readTrap({ operands }: Arguments, { call, shell }: Wrapped): void {
	const [action] = operands;
	if (!action || action.text === "-" || (operands.length === 1 && !action.many)) return;
	shell.later(() => runText(knownText(action), "this shell", call, shell));
}

/** `trap "rm -f $tmp" EXIT` is readable when the line tells what `$tmp` holds. */
function knownText(word: Word): string {
	return word.many ? ANY : word.text;
}

function readSource({ operands: [file] }: Arguments, { call, shell }: Wrapped): void {
	if (file) runText(fileContent(file, call.input, shell), "this shell", call, shell);
}

function readTime(parsed: Arguments, wrapped: Wrapped): void {
	wrapped.shell.use("write", parsed.options.get("-o") ?? []);
	wrapped.start(parsed.operands);
}

function readEnv({ options, operands }: Arguments, wrapped: Wrapped): void {
	for (const folder of options.get("-C") ?? []) wrapped.shell.folders.enter(folder.text);
	for (const path of options.get("-P") ?? []) assign("PATH", path, wrapped.shell);
	const strings = options.get("-S");
	if (!strings) return startWithVariables(operands[0]?.text === "-" ? operands.slice(1) : operands, wrapped);
	// The string becomes more arguments of env. It has quoting rules of its own, so only plain words are read.
	const text = scriptOf(strings);
	const isLast =
		[...options.keys()].at(-1) === "-S" && wrapped.call.words.at(-operands.length - 1)?.text.endsWith(text);
	if (!isLast || strings.length > 1 || /[\\'"$#]/.test(text) || hasHole(text)) return refuseVague(wrapped);
	wrapped.start([{ text: "env" }, ...(text.match(/\S+/g) ?? []).map((part) => ({ text: part })), ...operands]);
}

function startWithVariables(operands: readonly Word[], wrapped: Wrapped): void {
	const first = operands.findIndex((word) => !word.text.includes("="));
	const command = first < 0 ? [] : operands.slice(first);
	for (const word of first < 0 ? operands : operands.slice(0, first)) {
		const [name = ""] = word.text.split("=", 1);
		const value = { text: word.text.slice(name.length + 1), ...(isComputed(word) && { source: "…" }) };
		assign(name, value, wrapped.shell, { command });
	}
	wrapped.start(command);
}

function readSudo({ options, operands }: Arguments, wrapped: Wrapped): void {
	const { call, shell } = wrapped;
	if (options.has("-D") || options.has("-s")) shell.folders.enter(ANY);
	if (options.has("-s") && operands.length === 0) runText(call.input, "bash", call, shell);
	else if (options.has("-s")) runText(scriptOf(operands), "bash", call, shell);
	else startWithVariables(operands, wrapped);
}

function readXargs({ options, operands }: Arguments, wrapped: Wrapped): void {
	const marks = [...(options.get("-I") ?? []), ...(options.get("-i") ?? [])].map((word) => word.text);
	if (options.has("-i")) marks.push("{}");
	if (marks.some(hasHole) || marks.length > 2) return refuseVague(wrapped);
	for (const { text } of options.get("--process-slot-var") ?? []) assign(text, { text: "0" }, wrapped.shell);
	const command = (operands.length > 0 ? operands : [{ text: "echo" }]).map((word, at): Word => {
		const text = marks.reduce((filled, mark) => filled.split(mark).join(ANY), word.text);
		if (at > 0 && marks.length > 0 && hasHole(word.text)) return { ...word, text: text.replace(/^[^-\w./]/, ANY) };
		return text === word.text ? word : { ...word, text, source: show([word]) };
	});
	const appends = marks.length === 0 || ["-n", "-L", "-l"].some((name) => options.has(name));
	wrapped.start(appends ? [...command, { text: ANY, many: true, source: "…" }] : command, ANY);
}

function readFlock(parsed: Arguments, wrapped: Wrapped): void {
	const [, flag, ...script] = parsed.operands;
	if (flag?.text === "-c" || flag?.text === "--command") runText(scriptOf(script), "sh", wrapped.call, wrapped.shell);
	else after(1)(parsed, wrapped);
}

function readWatch({ options, operands }: Arguments, { call, shell, start }: Wrapped): void {
	if (options.has("-x")) start(operands);
	else runText(scriptOf(operands), "sh", call, shell);
}

/** `su` and `script` run the text after `-c`, or else a shell on their input. */
function readCommandOption(args: readonly Word[], { call, shell }: Wrapped): void {
	const flags = args.filter(({ text }) => /^-[a-z]*c|^--(?:c|se)/.test(text));
	const script =
		flags.length === 1 && /^-[a-z]*c$|^--command$/.test(flags[0]?.text ?? "")
			? args.findIndex((word) => word === flags[0]) + 1
			: 0;
	runText(script > 0 && !args.some(isComputed) ? (args[script]?.text ?? "") : ANY, "sh", call, shell);
}

/** Shells differ from getopt: `-c` is a flag, `+o` is an option, and `-o` takes the next word even inside a cluster. */
function readShell(args: readonly Word[], wrapped: Wrapped): void {
	const { call, shell } = wrapped;
	let flags = "";
	let at = 0;
	for (let text = args[0]?.text; text !== undefined && /^[-+]/.test(text); text = args[at]?.text) {
		at++;
		if (text === "-" || text === "--") break;
		if (text === "--version" || text === "--help") return;
		if (/^--?(?:rcfile|init-file|command)/.test(text)) return refuseVague(wrapped);
		if (/^--|^-(?:norc|noprofile|posix|login|verbose|noediting|restricted)$/.test(text)) continue;
		flags += text;
		at += text.replace(/[^oO]/g, "").length;
	}
	const operand = args[at];
	const startsVaguely =
		operand && !flags.includes("c") && (operand.many || operand.text.startsWith(ANY)) && args.length > at + 1;
	if (changesReading(args.slice(0, at)) || startsVaguely) return refuseVague(wrapped);
	const by = call.words[0]?.text.endsWith("bash") ? "bash" : "sh";
	if (flags.includes("c")) runText(operand ? scriptOf([operand]) : "", by, call, shell);
	if (flags.includes("s") || !operand) runText(call.input, by, call, shell);
	else if (!flags.includes("c")) runText(fileContent(operand, call.input, shell), by, call, shell);
}
