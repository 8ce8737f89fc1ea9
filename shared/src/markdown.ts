import { type Document, isObject, type Keys } from "./json.ts";
import { lazy } from "./lazy.ts";
import { displayPath } from "./paths.ts";

export interface Markdown {
	frontmatter?: Document;
	body: string;
}

const loadYaml = lazy(() => import("yaml"));

const OPENING = /^\s*---[ \t]*\n/;
const CLOSING = /^(?:---|\.\.\.)[ \t]*$/m;
const KEY = /^[ \t{"']*([\w$-]+)["']?[ \t]*:/gm;

/**
 * Splits off YAML frontmatter. A leading `---` block is frontmatter only if it sets a key for which `isField` holds;
 * otherwise it is a horizontal rule, and part of the body.
 */
export async function parseMarkdown(text: string, path: string, isField: (key: string) => boolean): Promise<Markdown> {
	const plain = { body: text.trim() };
	const opening = OPENING.exec(text)?.[0];
	if (opening === undefined) return plain;
	const rest = text.slice(opening.length);
	const closing = CLOSING.exec(rest);
	const block = closing ? rest.slice(0, closing.index) : (rest.split("\n\n", 1)[0] ?? "");
	const body = rest.slice(block.length + (closing?.[0].length ?? 0)).trim();
	if (closing && block === "") return { body };
	if (![...block.matchAll(KEY)].some(([, key = ""]) => isField(key))) return plain;
	if (!closing) throw new Error(`${displayPath(path)}:1: the frontmatter has no closing "---" line.`);
	// Blank lines stand in for the opening, so that line numbers are the file's.
	return { frontmatter: await parseYaml(opening.replace(/[^\n]/g, "") + block, path), body };
}

async function parseYaml(text: string, path: string): Promise<Document> {
	const { parseDocument, LineCounter, isNode } = await loadYaml();
	const lineCounter = new LineCounter();
	const place = (offset = 0) => `${displayPath(path)}:${lineCounter.linePos(offset).line}`;
	const document = parseDocument(text, { lineCounter, prettyErrors: false, logLevel: "error" });
	// A warning means that text was dropped, as an unquoted `!pattern` is.
	const fault = document.errors[0] ?? document.warnings[0];
	if (fault) throw new Error(`${place(fault.pos[0])}: the frontmatter is not valid YAML (${fault.message}).`);
	const at = (keys: Keys): string => {
		const node = document.getIn(keys, true);
		return isNode(node) || keys.length === 0 ? place(isNode(node) ? node.range?.[0] : 0) : at(keys.slice(0, -1));
	};
	let value: unknown;
	try {
		value = document.toJS();
	} catch (cause) {
		throw new Error(`${at([])}: the frontmatter is not valid YAML. Put quotes around a value that starts with "*".`, {
			cause,
		});
	}
	if (!isObject(value)) throw new Error(`${at([])}: the frontmatter must be "key: value" lines.`);
	return { value: Object.setPrototypeOf(value, null), at, duplicates: [] };
}
