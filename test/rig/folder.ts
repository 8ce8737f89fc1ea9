import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { writeFile } from "./write-file.ts";

/** A real folder with `files` in it, removed when the running test ends. Returns a function from name to path. */
export function temporaryFolder(files: Record<string, string | object> = {}): (name?: string) => string {
	const root = realpathSync(mkdtempSync(join(tmpdir(), "rolekit-")));
	onTestFinished(() => rmSync(root, { recursive: true, force: true }));
	for (const [name, content] of Object.entries(files)) writeFile(join(root, name), content);
	return (name = "") => join(root, name);
}
