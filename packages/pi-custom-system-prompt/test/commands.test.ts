import { expect, test } from "vitest";
import { call, helper, marks, openWorld, option, PROMPT } from "../../../test/rig/index.ts";
import { STATE, savedState, withPrompts } from "./setup.ts";

test("toggle, mode and select are saved, and hold after a restart", async () => {
	const world = await withPrompts();
	const pi = await world.start({ answer: (dialog) => option(dialog, /beta/) });
	for (const _ of [1, 2]) await pi.say("/system-prompt-toggle off");
	expect(savedState(world)).toEqual({ enabled: false, mode: "append", selectedFile: "alpha.md" });
	expect([marks(await pi.say("hi")), pi.footer.get("system-prompt")]).toEqual([[], "system-prompt: disabled"]);
	expect(await pi.toldBy("/system-prompt-select")).toMatch(/Selected beta\.md.*disabled/);
	expect(pi.dialogs[0].options).toEqual(["✓ alpha.md — ALPHA_TEXT", "  beta.md  — BETA_TEXT"]);
	for (const command of ["toggle", "toggle ON", "mode", "mode replace"]) await pi.say(`/system-prompt-${command}`);

	expect(await pi.toldBy("/system-prompt-toggle of")).toContain("Use on or off");
	expect(await pi.toldBy("/system-prompt-mode swap")).toContain("Use append or replace");
	expect(await pi.toldBy("/system-prompt-select alhpa")).toContain('Did you mean "alpha"?');
	expect(savedState(world)).toEqual({ enabled: true, mode: "replace", selectedFile: "beta.md" });
	expect((await world.print("hi")).request.system).toMatch(/^BETA_TEXT/);
	expect((await world.print("/system-prompt-select")).stderr).toContain("/system-prompt-select <name>");
});

test("two terminals keep each other's changes, comments and unknown keys; a broken state file is left alone", async () => {
	const state = '{\n\t// mine\n\t"enabled": true,\n\t"mode": "append",\n\t"selectedFile": "alpha.md",\n\t"x": 1,\n}';
	const world = await withPrompts({ [STATE]: state });
	const [a, b] = await Promise.all([world.start(), world.start()]);
	await Promise.all([a.say("/system-prompt-mode replace"), b.say("/system-prompt-select beta.md")]);
	expect(world.read(STATE)).toBe(state.replace("append", "replace").replace("alpha", "beta"));

	world.write(STATE, '{\n"enabled": fals');
	expect(await a.toldBy("/system-prompt-toggle on")).toContain("system-prompt.json:2: not valid JSON");
	expect(world.read(STATE)).toBe('{\n"enabled": fals');
	expect(await b.toldBy("hi")).toContain("system-prompt.json:2: not valid JSON");
	expect(marks(world.requests.at(-1))).toEqual([]);
});

test("info, reload and show describe the file; show full gives the last request with its parts", async () => {
	const text = `ALPHA_TEXT \u001b[2J${"x".repeat(985)}`;
	const world = await withPrompts(
		{ "agent/system-prompts/alpha.md": text },
		helper("whole-prompt"),
		helper("controls"),
	);
	const pi = await world.start();
	const info = await pi.toldBy("/system-prompt-info");
	for (const fact of ["system-prompts/alpha.md", "1,000 characters", "append", "enabled", "alpha.md, beta.md"]) {
		expect(info).toContain(fact);
	}
	expect(await pi.toldBy("/system-prompt-reload")).toContain("alpha.md: 1,000 characters");
	expect(await pi.toldBy("/system-prompt-show")).toMatch(/ALPHA_TEXT \\u001b\[2Jx{785}\n… and 200 characters more$/);
	expect(await pi.toldBy("/system-prompt-show full")).toContain("Send a message first");

	await pi.say("/system-prompt-select beta");
	const { system } = await pi.say("hi");
	await pi.say("/system-prompt-select alpha");
	await pi.say("/do-reload");
	const full = await pi.toldBy("/system-prompt-show full");
	expect(full.slice(0, system.length)).toBe(system);
	expect(full).toMatch(/ {2}base\n.* {2}tools\n[\s\S]* 42 {2}custom_prompt\n +16 {2}\(untagged\)\n/);
	expect(full.endsWith(` ${system.length.toLocaleString("en")}  total`)).toBe(true);
});

test("show full has the prompt as sent when no extension returns a whole one", async () => {
	const pi = await (await withPrompts()).start();
	for (const message of ["hi", call("read", { path: "a.txt" })]) {
		const { system } = await pi.say(message);
		expect((await pi.toldBy("/system-prompt-show full")).slice(0, system.length)).toBe(system);
	}
});

test("edit creates, changes and selects a file, and never writes outside the folder", async () => {
	const world = await openWorld([PROMPT]);
	let typed = "FIRST_TEXT";
	const pi = await world.start({ answer: ({ method }) => (method === "input" ? "first" : typed) });
	await pi.say("/system-prompt-edit");
	expect(world.read("agent/system-prompts/first.md")).toBe("FIRST_TEXT\n");
	typed = "PROTO_TEXT";
	await pi.say("/system-prompt-edit __proto__.md");
	expect([marks(await pi.say("hi")), savedState(world).selectedFile]).toEqual([["PROTO_TEXT"], "__proto__.md"]);

	for (typed of [undefined, "  "]) await pi.toldBy("/system-prompt-edit first");
	expect(pi.dialogs[0].prefill).toBe("FIRST_TEXT");
	expect([world.read("agent/system-prompts/first.md"), savedState(world).selectedFile]).toEqual([
		"FIRST_TEXT\n",
		"__proto__.md",
	]);
	for (const name of ["../x", "/tmp/x", "project/../x", ".hidden"]) {
		expect(await pi.toldBy(`/system-prompt-edit ${name}`)).toContain("cannot name a file");
		expect(pi.dialogs).toEqual([]);
	}
});

test("a file changed while the editor is open is kept, and so is the typed text", async () => {
	const world = await withPrompts();
	const pi = await world.start({
		answer() {
			world.write("agent/system-prompts/alpha.md", "THEIR_TEXT");
			return "MY_TEXT";
		},
	});
	expect(await pi.toldBy("/system-prompt-edit")).toMatch(/alpha\.md was changed elsewhere[\s\S]*MY_TEXT/);
	expect(world.read("agent/system-prompts/alpha.md")).toBe("THEIR_TEXT");
	pi.answer = ({ prefill }) => prefill;
	await pi.say("/system-prompt-edit");
	expect(marks(await pi.say("hi"))).toEqual(["MY_TEXT"]);
});
