import { isNode, LineCounter, parseDocument } from "yaml";
import { type Document, isObject, type Keys } from "./json.ts";
import { displayPath } from "./paths.ts";

export function parseFrontmatter(text: string, path: string): Document {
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
