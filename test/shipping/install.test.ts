import { mkdtempSync, readFileSync, realpathSync, rmSync } from "node:fs";
import { homedir, tmpdir } from "node:os";
import { join } from "node:path";
import { beforeAll, describe, expect, inject, onTestFinished, test } from "vitest";
import { workedExample } from "../rig/examples.ts";
import { HOSTS, PACKAGES } from "../rig/hosts.ts";
import { call, occurrences } from "../rig/index.ts";
import { exec } from "../rig/pack.ts";
import { createWorld } from "../rig/world.ts";
import { startRegistry } from "./registry.ts";
import { copyCheckout, serveGit } from "./repository.ts";

const PUSH = call("bash", { command: "git status && git push" });
const COMMANDS = ["agent", "system-prompt-select", "model-aliases", "guide:use"];

/** Each package's main job, on the README's example. */
const ALONE = {
	"pi-agents": [
		["--agent", "dev", "--model", "lab/base"],
		{ toolResult: expect.stringContaining("Leave pushing to me") },
	],
	"pi-custom-system-prompt": [["--no-tools"], { system: expect.stringContaining("as few words") }],
	"pi-model-replacements": [["--no-tools", "--model", "smart"], { model: "large" }],
	"pi-guide": [["--no-tools"], { system: expect.stringContaining("pure functions") }],
};

const folder = realpathSync(mkdtempSync(join(tmpdir(), "rolekit-install-")));
const clone = join(folder, "x/y.git");
beforeAll(async () => {
	await copyCheckout(clone);
	await exec("npm", ["install", "--omit=dev"], clone);
	return () => rmSync(folder, { recursive: true, force: true });
});

async function registryOfTarballs() {
	const registry = await startRegistry();
	for (const name of PACKAGES) {
		const path = join(inject("packed"), name);
		registry.add(JSON.parse(readFileSync(join(path, "package.json"), "utf8")), readFileSync(`${path}.tgz`));
	}
	return { npm_config_registry: registry.url };
}

describe.each(Object.entries(HOSTS))("on the %s pi", (_name, host) => {
	async function openHome() {
		const world = await createWorld({ host, files: workedExample() });
		onTestFinished(() => world.close());
		// pi 0.73.1 installs with `npm install -g`.
		world.env.npm_config_prefix = world.path("home/npm");
		const install = async (source, env, ...args) => {
			const { code, stdout, stderr } = await world.run(["install", source, ...args], { env });
			expect(code, stdout + stderr).toBe(0);
		};
		return { ...world, install };
	}

	async function expectWhole(world) {
		const pi = await world.start({ env: { PI_AGENT: "dev" } });
		const { commands } = (await pi.send({ type: "get_commands" })).data;
		const names = commands.map(({ name }) => name);
		expect(names).toEqual(expect.arrayContaining(COMMANDS));
		expect(names.filter((name) => /:\d$/.test(name))).toEqual([]);
		const { model, system, toolResult } = await pi.say(PUSH);
		expect([model, toolResult, pi.told]).toEqual(["large", expect.stringContaining("Leave pushing to me"), ""]);
		const parts = ["small steps", "as few words", "pure functions", "failing test"];
		expect(parts.map((part) => occurrences(system, part))).toEqual([1, 1, 1, 1]);
	}

	describe.each(["the registry", "a local path"])("from %s", (from) => {
		test.each(PACKAGES)("%s works alone", async (name) => {
			const world = await openHome();
			if (from === "the registry") await world.install(`npm:${name}`, await registryOfTarballs());
			else await world.install(join(clone, "packages", name));
			const [args, expected] = ALONE[name];
			expect(await world.print(PUSH, { args })).toMatchObject({ code: 0, request: expected });
		});
	});

	test("the bundle works from a git URL, and with a single package beside it", async () => {
		const world = await openHome();
		// The bundle's libraries come from wherever this machine's npm gets them.
		const npm = { npm_config_userconfig: join(homedir(), ".npmrc"), npm_config_cache: join(homedir(), ".npm") };
		await world.install(`git:${await serveGit(folder)}/x/y.git`, { ...npm, ...process.env, ...world.env });
		await expectWhole(world);
		await world.install("npm:pi-agents", await registryOfTarballs());
		await expectWhole(world);
	});

	test("the bundle works from a local path, and with all four single packages beside it", async () => {
		const world = await openHome();
		await world.install(clone);
		await expectWhole(world);
		for (const name of PACKAGES) await world.install(join(inject("packed"), name));
		await expectWhole(world);
	});

	test.runIf(host === HOSTS.current)(
		"a project's copies take over from the global ones that pi loads first",
		async () => {
			const world = await openHome();
			const registry = await registryOfTarballs();
			for (const name of PACKAGES) await world.install(`npm:${name}`, registry);
			for (const name of PACKAGES) await world.install(`npm:${name}`, registry, "--local", "--approve");
			world.write("agent/trust.json", { [world.path("project")]: true });
			await expectWhole(world);
		},
	);
});
