import { mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";

/** Writes text or bytes as they are, and anything else as JSON. */
export function writeFile(path: string, content: string | object): void {
	mkdirSync(dirname(path), { recursive: true });
	const isData = typeof content === "string" || Buffer.isBuffer(content);
	writeFileSync(path, isData ? content : JSON.stringify(content, null, 2));
}
