import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { examplesIn } from "../rig/examples.ts";
import { PACKAGES, ROOT } from "../rig/hosts.ts";
import { AGENTS, ALIASES, GUIDE, isLegacy, openWorld, PROMPT } from "../rig/index.ts";

const ALL = [AGENTS, PROMPT, ALIASES, GUIDE];
const manualOf = (name) => `packages/${name}/README.md`;

// The examples name models from pi 1.11's catalogue. No message is sent, so the keys only have to be there.
test.skipIf(isLegacy).each(["README.md", ...PACKAGES.map(manualOf)])("the examples in %s are valid", async (manual) => {
	const examples = examplesIn(manual);
	const files = Object.fromEntries(examples);
	expect(examples.length).toBeGreaterThan(0);
	expect(Object.keys(files)).toHaveLength(examples.length);

	const env = { ANTHROPIC_API_KEY: "unused", OPENAI_API_KEY: "unused" };
	const pi = await (await openWorld(ALL, files)).start({ args: ["--approve"], env });
	const profiles = Object.keys(JSON.parse(files["agent/agent-profiles.json"] ?? "{}"));
	const listings = ["/agents", "/model-aliases", "/guide:list", "/system-prompt-info"];
	for (const command of [...listings, ...profiles.flatMap((name) => [`/agent-profile ${name}`, "/agents"])])
		await pi.say(command);
	expect(pi.events.filter(({ notifyType }) => notifyType && notifyType !== "info")).toEqual([]);
	expect(pi.told).not.toContain("unusable");
});

test.each(PACKAGES)("the manual of %s has each of its commands", async (name) => {
	const pi = await (await openWorld([ALL[PACKAGES.indexOf(name)]])).start();
	const { commands } = (await pi.send({ type: "get_commands" })).data;
	const own = commands.filter(({ sourceInfo }) => sourceInfo.path.includes(name)).map((command) => command.name);
	const documented = readFileSync(join(ROOT, manualOf(name)), "utf8").match(/(?<=^\| `\/)[\w:-]+/gm);
	expect(new Set(documented)).toEqual(new Set(own));
});
