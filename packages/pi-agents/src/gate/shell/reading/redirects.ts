import { assign } from "../commands/assign.ts";
import { fileContent, PIPE, recordWrite } from "../commands/scripts.ts";
import { ANY, isNumeric, NUMBER, type Word } from "../word.ts";
import { expand, expandHeredoc, expandWhole, MISREAD } from "./expand.ts";
import type { Shell } from "./shell.ts";
import type { Syntax } from "./syntax.ts";

/** Opening `/dev/stdout` opens again, for writing, whatever the descriptor refers to. */
const OUTPUT_IS_A_FILE = "an output descriptor may refer to a file that is being read";
const OUTPUT_DEVICE = /^\/dev\/(?:stdout|stderr|fd\/[12])$/;
const INERT_DEVICES = new Set(["/dev/null", "/dev/tty", PIPE]);

export interface Streams {
	/** The text on standard input, if a redirect supplies it. */
	input?: string;
	/** Files that receive standard output. */
	outputs: Word[];
	/** What it prints is not just its standard output. */
	mixed: boolean;
}

export function redirect(redirects: readonly Syntax.Redirection[], shell: Shell): Streams {
	const streams: Streams = { outputs: [], mixed: false };
	for (const node of redirects) {
		const { descriptor, operator } = node;
		if (descriptor?.type === "FileDescriptorVariable") assign(descriptor.name, { text: NUMBER, source: "…" }, shell);
		const standard = operator.startsWith("<") ? 0 : 1;
		const fd = descriptor ? (descriptor.type === "FileDescriptor" ? descriptor.value : -1) : standard;
		const content = node.type === "Redirect" ? open(node, fd, streams, shell) : hereText(node, shell);
		if (fd === 0) streams.input = content;
		else if (fd !== 2 || operator !== ">" || (node.type === "Redirect" && node.target?.text !== "/dev/null")) {
			streams.mixed ||= fd !== 1 || operator !== ">";
		}
	}
	return streams;
}

/** Remembers what the files now hold, in case the line goes on to run one as a script. */
export function recordOutput({ outputs, mixed }: Streams, printed: string, shell: Shell): string {
	for (const file of outputs) recordWrite(file, mixed ? ANY : printed, shell);
	return mixed || outputs.length > 0 ? ANY : printed;
}

function hereText(node: Syntax.HereDoc | Syntax.HereString, shell: Shell): string {
	if (node.type === "HereString") return node.target ? `${expandWhole(node.target, shell)}\n` : ANY;
	if (!node.closing)
		shell.refuse(shell.sourceOf(node), "has no closing line; end it with its delimiter alone on a line");
	else if (/[$`\n]/.test(node.delimiter?.text ?? "")) shell.refuse(shell.sourceOf(node), MISREAD);
	return expandHeredoc(node, shell);
}

function open({ operator, target }: Syntax.Redirect, fd: number, streams: Streams, shell: Shell): string {
	const words = target ? expand(target, shell) : [];
	const [{ text, source } = { text: "" }] = words;
	const duplicates = operator.endsWith("&") && words.length === 1 && isNumeric(text.replace(/-$/, ""));
	if ((fd === 1 || fd === 2) && (duplicates ? !/^[12-]$/.test(text) : operator === "<")) {
		shell.variables.set(OUTPUT_IS_A_FILE, "");
	}
	if (duplicates || operator === "<&") return ANY;
	// Bash expands the target of `>&` a second time.
	if (operator === ">&" && (source || /[$`\\'"~*?[{(]/.test(text))) shell.refuse(`>&${target?.text}`, MISREAD);
	const files = words.filter((word) => !INERT_DEVICES.has(word.text));
	if (operator.startsWith("<")) shell.use("read", files);
	if (operator === "<") return words[0] && words.length === 1 ? fileContent(words[0], ANY, shell) : ANY;
	shell.use(
		"write",
		files.filter((word) => !OUTPUT_DEVICE.test(word.text) || shell.variables.has(OUTPUT_IS_A_FILE)),
	);
	for (const word of words) streams.outputs.push(word);
	if (fd === 2 && text === "/dev/null") streams.outputs.pop();
	return ANY;
}
