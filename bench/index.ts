// Usage: pnpm bench [start] [messages] [shell] [commands]. The method is in docs/performance.md.
import { mkdtempSync, rmSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { commands } from "./commands.ts";
import { messages } from "./messages.ts";
import { install } from "./setup.ts";
import { shell } from "./shell.ts";
import { start } from "./start.ts";

const asked = process.argv.slice(2);
const folder = mkdtempSync(join(tmpdir(), "rolekit-bench-"));
try {
	const subjects = await install(folder);
	console.log(`${cpus().length} cores of ${cpus()[0]?.model}, ${process.platform}, Node ${process.version}\n`);
	for (const part of [start, messages, shell, commands]) {
		if (asked.length === 0 || asked.includes(part.name)) await part(subjects);
	}
} finally {
	rmSync(folder, { recursive: true, force: true });
}
