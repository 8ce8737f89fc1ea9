import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { TestProject } from "vitest/node";
import { packAll } from "./pack.ts";

declare module "vitest" {
	interface ProvidedContext {
		/** Where `packAll` left the tarballs. Outside the checkout, so that no library can be found from there. */
		packed?: string;
	}
}

export default async function setup(project: TestProject) {
	const folder = realpathSync(mkdtempSync(join(tmpdir(), "rolekit-packed-")));
	await packAll(folder);
	project.provide("packed", folder);
	return () => rmSync(folder, { recursive: true, force: true });
}
