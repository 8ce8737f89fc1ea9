import { realpathSync } from "node:fs";
import { join } from "node:path";
import { inject, onTestFinished } from "vitest";
import { HOSTS, PACKAGES, ROOT } from "./hosts.ts";
import { call, type ModelRequest } from "./model-server.ts";
import type { RpcEvent, Session } from "./session.ts";
import { createWorld, type Files } from "./world.ts";

export { SETTINGS } from "./world.ts";
export { call };

export const isLegacy = process.env.ROLEKIT_HOST === "legacy";
export const host = isLegacy ? HOSTS.legacy : HOSTS.current;

/** The packages under test: the sources, or the unpacked tarballs. */
export const [AGENTS, PROMPT, ALIASES, GUIDE] = PACKAGES.map((name) =>
	join(inject("packed") ?? join(ROOT, "packages"), name),
);

/** One of the small extensions in `test/extensions`. */
export const helper = (name: string) => join(ROOT, "test/extensions", `${name}.ts`);

/** Someone else's package from npm. */
export const companion = (name: string) => realpathSync(join(ROOT, "test/node_modules", name));

/** A world that is cleared away when the running test ends. */
export async function openWorld(extensions: string[], files?: Files) {
	const world = await createWorld({ host, extensions, files });
	onTestFinished(() => world.close());
	return world;
}

/** With the `dry-run` helper loaded last: would this tool call have run? Nothing is executed. */
export async function wouldRun(session: Session, tool: string, input: object): Promise<boolean> {
	return (await session.say(call(tool, input)))?.toolResult.includes("WOULD_RUN") === true;
}

export const option = (dialog: RpcEvent, pattern: RegExp) => dialog.options?.find((label) => pattern.test(label));

export const occurrences = (text: string, part: string) => text.split(part).length - 1;

/** The words like `ALPHA_TEXT` in a request's system prompt, in order. */
export const marks = (request: ModelRequest | undefined) => request?.system.match(/[A-Z_]+_TEXT/g) ?? [];
