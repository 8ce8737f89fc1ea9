// The README's worked example in real pi: a temporary home, the four packages, and a scripted model on loopback.
import { styleText } from "node:util";
import { workedExample } from "../test/rig/examples.ts";
import { HOSTS, ROOT } from "../test/rig/hosts.ts";
import { call } from "../test/rig/model-server.ts";
import { createWorld } from "../test/rig/world.ts";

const LINE = `git status && sh -c 'git -C . "push" origin'`;

function show(heading: string, lines: string[]): void {
	console.log(`\n${styleText("bold", heading)}\n${lines.map((line) => `  ${line}`).join("\n")}`);
}

const files = workedExample();
const world = await createWorld({ host: HOSTS.current, extensions: [ROOT], files });
try {
	const { request, stderr } = await world.print(call("bash", { command: LINE }), { args: ["--agent", "dev"] });
	if (!request) throw new Error(`pi sent nothing:\n${stderr}`);
	const parts = [...request.system.matchAll(/^<(agent_role|custom_prompt|guideline_\w+)>\n(.*)/gm)];

	show(
		"Ran pi --agent dev, with the README's example",
		Object.keys(files).map((name) => `~/.pi/${name}`),
	);
	show('The agent asks for the model "smart". pi sent', [
		`model  ${request.model}`,
		`tools  ${request.tools.join(", ")}`,
	]);
	show(
		"After pi's own prompt came",
		parts.map(([, name = "", text]) => `${name.padEnd(16)} ${text}`),
	);
	show("The model tried to run", [LINE]);
	show("and was told", request.toolResult.split("\n"));
} finally {
	await world.close();
}
