import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./hosts.ts";
import { type Files, SETTINGS } from "./world.ts";

/** The files that a manual shows, in fences such as ```json title="~/.pi/agent/agents.json". */
export function examplesIn(manual: string): [name: string, text: string][] {
	const fences = readFileSync(join(ROOT, manual), "utf8").matchAll(/^```\w+ title="(.+)"\n([\s\S]*?)^```$/gm);
	const nameOf = (title: string) => (title.startsWith("~/") ? title.replace("~", "home") : `project/${title}`);
	return Array.from(fences, ([, title = "", text = ""]) => [nameOf(title).replace("home/.pi/agent", "agent"), text]);
}

/** The README's worked example. Only its aliases are re-pointed, at the scripted model. */
export function workedExample(): Files {
	const model_replacements = { smart: "lab/large", fast: "lab/small" };
	return { ...Object.fromEntries(examplesIn("README.md")), "agent/settings.json": { ...SETTINGS, model_replacements } };
}
