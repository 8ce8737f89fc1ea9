import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join } from "node:path";
import type { ExtensionContext } from "@earendil-works/pi-coding-agent";
import { createFileReader, type Location, locate } from "./files.ts";
import { handOver, launchOptions } from "./host.ts";
import { parseJson } from "./json.ts";
import { agentDir, realPath } from "./paths.ts";

/** A folder of configuration. A project that nobody chose to trust is confined to itself. */
export interface Scope extends Location {
	name: "global" | "project";
}

export interface Scopes {
	global: Scope;
	/** Absent when pi calls the project untrusted. */
	project?: Scope;
}

/** What makes pi ask about a project, from its docs/security.md. */
const ASKED_ABOUT = [
	"settings.json",
	"mcp.json",
	"extensions",
	"skills",
	"prompts",
	"themes",
	"SYSTEM.md",
	"APPEND_SYSTEM.md",
];

export function globalScope(): Scope {
	return { name: "global", path: agentDir() };
}

/** Where configuration may come from. Call it at session start: what pi asked about is judged at the first call. */
export function createScopeFinder(): (ctx: ExtensionContext) => Promise<Scopes> {
	const global = globalScope();
	const readJson = createFileReader(async (text, { path }) => (await parseJson(text, path)).value);
	// pi reports a broken file of its own. It grants no trust.
	const readOwn = (name: string) => readJson(locate(global, name)).catch(() => undefined);

	async function isChosen(cwd: string): Promise<boolean> {
		if (launchOptions().some((option) => option === "--approve" || option === "-a")) return true;
		if (handOver(`asked:${cwd}`, () => wasAskedAbout(cwd))) return true;
		if (!existsSync(join(cwd, ".pi"))) return false;
		const saved = await readOwn("trust.json");
		const decision = saved && ancestry(realPath(cwd)).find((folder) => typeof saved[folder] === "boolean");
		return decision ? saved[decision] === true : (await readOwn("settings.json"))?.defaultProjectTrust === "always";
	}

	return async (ctx) => {
		const path = join(ctx.cwd, ".pi");
		const knowsTrust = typeof ctx.isProjectTrusted === "function";
		if (path === global.path || (knowsTrust && !ctx.isProjectTrusted())) return { global };
		const confinedTo = knowsTrust && !(await isChosen(ctx.cwd)) ? ctx.cwd : undefined;
		return { global, project: { name: "project", path, confinedTo } };
	};
}

function wasAskedAbout(cwd: string): boolean {
	const home = realPath(homedir());
	return (
		ASKED_ABOUT.some((name) => existsSync(join(cwd, ".pi", name))) ||
		ancestry(realPath(cwd)).some((folder) => folder !== home && existsSync(join(folder, ".agents", "skills")))
	);
}

function ancestry(folder: string): string[] {
	return dirname(folder) === folder ? [folder] : [folder, ...ancestry(dirname(folder))];
}
