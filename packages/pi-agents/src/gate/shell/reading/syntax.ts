import { type ParsedScript, parse } from "unbash";

export type * as Syntax from "unbash";
export { forEachChild } from "unbash";

export const MAX_BYTES = 1024 * 1024;
export const MAX_DEPTH = 100;
export const TOO_DEEP = `it is nested more than ${MAX_DEPTH} levels deep; split it into simpler commands`;

export function parseScript(text: string): ParsedScript {
	if (Buffer.byteLength(text) > MAX_BYTES) throw new Error("it is longer than 1 MB; split it into shorter commands");
	if (text.includes("\0")) throw new Error("it contains a NUL character; remove it");
	checkNesting(text);
	return parse(text);
}

/** The parser takes seconds on thousands of unclosed substitutions, so they are counted first. */
function checkNesting(text: string): void {
	const awaited: string[] = [];
	for (const [token] of text.matchAll(/[$<>]\(|\$[{[]|[()}\]]/g)) {
		if (token === awaited.at(-1)) awaited.pop();
		else if (token === "${") awaited.push("}");
		else if (token === "$[") awaited.push("]");
		else if (token.length === 2) awaited.push(")");
		if (awaited.length > MAX_DEPTH) throw new Error(TOO_DEEP);
	}
}
