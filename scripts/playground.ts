// Usage: pnpm play [--legacy] [--example] [pi's own options]
// pi's terminal UI with the four packages, in a throwaway home, against the scripted model.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { workedExample } from "../test/rig/examples.ts";
import { HOSTS, ROOT } from "../test/rig/hosts.ts";
import { createWorld } from "../test/rig/world.ts";

const host = process.argv.includes("--legacy") ? HOSTS.legacy : HOSTS.current;
const args = process.argv.slice(2).filter((arg) => arg !== "--legacy" && arg !== "--example");
const world = await createWorld({ host, files: process.argv.includes("--example") ? workedExample() : {} });
console.log(`Home and project are in ${world.path("")}. To script a tool call, type:`);
console.log('CALL {"tool":"bash","input":{"command":"git push"}}');
const pi = spawn(host.node, [host.cli, ...(args.includes("-e") ? [] : ["-e", ROOT]), ...args], {
	cwd: world.path("project"),
	env: { ...world.env, TERM: process.env.TERM, LANG: process.env.LANG },
	stdio: "inherit",
});
await once(pi, "close");
await world.close();
