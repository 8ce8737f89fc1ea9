import { isAbsolute } from "node:path";
import { Minimatch } from "minimatch";
import { strictest } from "../../decision.ts";
import { type Access, judgePath } from "../../path-rules.ts";
import type { Finding, Policy } from "../../rules.ts";
import type { FileUse } from "../effect.ts";
import { namesIn } from "../reading/folders.ts";
import { ANY, hasHole, show, type Word } from "../word.ts";

const MAX_PATH = 1024;
const MAX_NAMES = 50_000;
/** These lead elsewhere for the shell than for the gate. */
const PER_PROCESS =
	/(?:^|\/)(?:proc\/+(?:\.\/+)*(?:self|thread-self)|dev\/+(?:\.\/+)*(?:fd|std(?:in|out|err)))(?:\/|$)/;
const UNKNOWN_FILE = "is a file that is not known until the line runs; write its path out, and any cd before it";

/** Judges the files that one line uses. */
export function fileJudge(policy: Policy, cwd: string): (use: FileUse) => Finding | undefined {
	const guardsMentions = !!(policy.read?.deny?.length || policy.read?.ask?.length);
	const judged = new Set<string>();
	let namesSeen = 0;
	const list = (folder: string) => {
		const names = namesIn(folder);
		namesSeen += names.length + 1;
		if (namesSeen > MAX_NAMES) throw new Error("its globs cover too many files to check; narrow them");
		return names;
	};

	const opened = (access: Access, word: Word, folders: readonly string[]): Finding[] => {
		const subject = `${access} ${show([word])}`;
		if (access === "write" ? !policy.mayWrite || !policy.write : !policy.read) {
			return [judgePath(access, cwd, subject, policy, cwd)];
		}
		const paths = placed(word.text, folders);
		const known = paths.filter((path) => !hasHole(path) && !PER_PROCESS.test(path));
		const findings = known.map((path) => judgePath(access, path, subject, policy, cwd));
		if (known.length === paths.length) return findings;
		if (access === "read" && !policy.read?.allow) return [...findings, ...mentioned(word, folders)];
		return [...findings, { verdict: "deny", subject, why: UNKNOWN_FILE }];
	};

	const mentioned = (word: Word, folders: readonly string[]): Finding[] => {
		if (word.text.length > MAX_PATH) return [];
		const matched = word.glob
			? placed("", word.glob.startsWith("/") ? [""] : folders).flatMap((folder) =>
					globMatches(folder, word.glob ?? "", list),
				)
			: [];
		return [...pathsIn(word.text).flatMap((path) => placed(path, folders)), ...matched]
			.filter((path) => !judged.has(path) && judged.add(path))
			.map((path) =>
				judgePath(
					"read",
					path.startsWith(ANY) ? `${cwd}/${path}` : path,
					`read ${show([word]) || word.text}`,
					policy,
					cwd,
				),
			)
			.filter((finding) => finding.rule && finding.verdict !== "allow");
	};

	return ({ kind, words, folders }) => {
		if (kind !== "mention") return strictest(words.flatMap((word) => opened(kind, word, folders)));
		return guardsMentions ? strictest(words.flatMap((word) => mentioned(word, folders))) : undefined;
	};
}

/** `..` is kept, since the kernel applies it after a link. */
function placed(path: string, folders: readonly string[]): string[] {
	return isAbsolute(path) ? [path] : folders.map((folder) => `${folder}/${path}`);
}

/** The word, and the path in `--file=path`, `-fpath`, `@path` or `HEAD:path`. */
function pathsIn(text: string): string[] {
	const inner = [/^-\w(.+)/, /^[^=\s]*=@?(.+)/, /^[^:\s]*:(.+)/, /^@(.+)/].flatMap(
		(form) => form.exec(text)?.[1] ?? [],
	);
	return text === "" ? [] : [text, ...inner];
}

function globMatches(folder: string, glob: string, list: (folder: string) => string[]): string[] {
	return glob.split("/").reduce(
		(parents, segment) => {
			if (!/[*?[]/.test(segment)) return parents.map((parent) => `${parent}/${segment.replace(/\\(.)/gs, "$1")}`);
			const matcher = new Minimatch(segment, { nobrace: true, nonegate: true, nocomment: true, noext: true });
			return parents.flatMap((parent) =>
				list(parent)
					.filter((name) => matcher.match(name))
					.map((name) => `${parent}/${name}`),
			);
		},
		[folder],
	);
}
