import { existsSync, realpathSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type * as Current from "@earendil-works/pi-ai";

type Stream = Current.AssistantMessageEventStream;

/** What the forwarding provider needs of pi 0.73.1's model library. */
export interface PiAi {
	streamSimple(model: Current.Model<Current.Api>, context: Current.Context, options?: object): Stream;
	createAssistantMessageEventStream(): Stream;
	clampThinkingLevel(model: Current.Model<Current.Api>, level: string): string;
}

const PACKAGE = "@mariozechner/pi-ai";

/** The running pi's own copy, which knows every provider. A built extension cannot import it by name. */
export function importPiAi(): Promise<PiAi> {
	const cli = process.argv[1];
	const folders = cli && existsSync(cli) ? createRequire(realpathSync(cli)).resolve.paths(PACKAGE) : undefined;
	const entry = folders?.map((folder) => join(folder, PACKAGE, "dist/index.js")).find((path) => existsSync(path));
	// A compiled pi has no such file, and provides the name itself.
	return import(entry ? pathToFileURL(realpathSync(entry)).href : PACKAGE);
}
