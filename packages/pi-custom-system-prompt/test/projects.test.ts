import { symlinkSync } from "node:fs";
import { expect, test } from "vitest";
import { isLegacy, marks, option } from "../../../test/rig/index.ts";
import { savedState, withPrompts } from "./setup.ts";

const files = {
	"project/.pi/system-prompts/aaa.md": '---\nmodels: ["*"]\n---\nEAGER_TEXT',
	"project/.pi/system-prompts/beta.md": "REPO_TEXT",
	"home/other/.pi/system-prompts/beta.md": "OTHER_TEXT",
};

test("a project's prompt is used only once selected, and only in that project", async () => {
	const world = await withPrompts(files);
	const pi = await world.start({ answer: (dialog) => option(dialog, /beta.*\(project\)/) });
	expect(marks(await pi.say("hi"))).toEqual(["ALPHA_TEXT"]);
	await pi.say("/system-prompt-select beta");
	expect(marks(await pi.say("hi"))).toEqual(["BETA_TEXT"]);
	await pi.say("/system-prompt-select");
	expect(pi.footer.get("system-prompt")).toBe("system-prompt: beta.md (project)");
	expect(savedState(world)).toMatchObject({ enabled: true, mode: "append", selectedFile: "beta.md" });
	expect(marks((await world.print("hi")).request)).toEqual(["REPO_TEXT"]);
	expect(marks((await world.print("hi", { cwd: "home/other" })).request)).toEqual(["BETA_TEXT"]);

	await pi.say("/system-prompt-select alpha");
	expect(marks(await pi.say("hi"))).toEqual(["ALPHA_TEXT"]);
	pi.answer = () => "NEW_TEXT";
	await pi.say("/system-prompt-edit project/new");
	expect(world.read("project/.pi/system-prompts/new.md")).toBe("NEW_TEXT\n");
	expect(marks(await pi.say("hi"))).toEqual(["NEW_TEXT"]);
});

test.skipIf(isLegacy)("a link out of a project needs explicit trust, and a refused project is ignored", async () => {
	const world = await withPrompts({ ...files, "home/secret.md": "SECRET_TEXT" });
	symlinkSync(world.path("home/secret.md"), world.path("project/.pi/system-prompts/link.md"));
	const pi = await world.start();
	await pi.say("/system-prompt-select");
	expect(pi.dialogs[0].options.join()).not.toContain("SECRET_TEXT");
	for (const command of ["select", "edit"]) {
		expect(await pi.toldBy(`/system-prompt-${command} link`)).toMatch(/leads outside the project.*\/trust/);
	}
	const env = { PI_SYSTEM_PROMPT: "link" };
	expect(marks((await world.print("hi", { env, args: ["--approve"] })).request)).toEqual(["SECRET_TEXT"]);

	await pi.say("/system-prompt-select project/beta");
	expect(marks((await world.print("hi", { args: ["--no-approve"] })).request)).toEqual(["ALPHA_TEXT"]);
});
