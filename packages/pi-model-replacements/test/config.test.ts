import { describe, expect, test } from "vitest";
import { ALIASES, helper, isLegacy, occurrences, openWorld } from "../../../test/rig/index.ts";
import { listedAliases, openAliases, PROBE, select, using } from "./setup.ts";

const PROJECT = { "project/.pi/settings.json": { model_replacements: { high: "lab/small", own: "lab/coder:7b" } } };

test("without aliases the request is pi's own and nothing is said", async () => {
	const world = await openWorld([ALIASES]);
	const [bare, loaded] = [await world.print("hi", { extensions: [] }), await world.print("hi")];
	expect([loaded.request.body, loaded.stderr]).toEqual([bare.request.body, ""]);
});

test("each problem is reported once, and an alias that leads nowhere cannot be selected", async () => {
	const aliases = {
		high: "lab/large",
		gone: "lab/larg",
		chained: "high",
		odd: 7,
		small: "lab/base",
		late: "late/small",
	};
	const world = await openAliases(aliases, { beside: [PROBE] });
	const pi = await world.start();
	await pi.say("hi");
	await pi.say("hi");
	expect(pi.told.split("\n")).toEqual([
		expect.stringMatching(/"gone".*lab\/larg is not a model that pi knows. Did you mean "lab\/large"\?/),
		expect.stringMatching(/"chained".*cannot be chained/),
		expect.stringMatching(/"odd".*must be "provider\/id"/),
		expect.stringMatching(/"small".*lab\/small.*ambiguous. Rename it, or write "alias\/small"/),
	]);
	expect((await listedAliases(pi)).sort()).toEqual(["high", "late", "small"]);
});

test("launching on an alias that leads nowhere sends nothing and says why", async () => {
	const world = await openAliases({ gone: "lab/missing" });
	const { code, stderr } = await world.print("hi", using("gone"));
	expect([code, world.sent(), occurrences(stderr, "lab/missing")]).toEqual([1, [], 1]);
	expect(stderr).toContain('Alias "gone" has no usable target');
});

test("aliases that are added, broken and removed by hand count from the next message", async () => {
	const world = await openAliases(undefined, { beside: [helper("controls")] });
	const pi = await world.start();
	world.repoint({ high: "lab/large", low: "lab/small" });
	await pi.say("hi");
	await select(pi, "high");
	expect((await pi.state()).model.contextWindow).toBe(400_000);

	world.write("agent/settings.json", '{\n"model_replacements": {\n"high" "lab/small" } }');
	expect(await pi.toldBy("hi")).toMatch(/settings.json:3: not valid JSON.*stay as they were/);
	expect(await pi.toldBy("hi")).toBe("");
	expect(world.sent()).toEqual(["base", "large", "large"]);

	world.repoint({ higher: "lab/small" });
	expect(await pi.toldBy("hi")).toContain('There is no alias "high"');
	expect([world.sent(), (await pi.state()).model.contextWindow]).toEqual([[], 400_000]);
	await select(pi, "base", "lab");
	expect(await listedAliases(pi)).toEqual(["higher"]);

	world.repoint(undefined);
	await pi.say("/do-reload");
	expect(await listedAliases(pi)).toEqual([]);
});

test("a project re-points aliases and adds its own, from launch on", async () => {
	const world = await openAliases({ high: "lab/large" }, { files: PROJECT });
	world.write("agent/trust.json", { [world.path("project")]: true });
	const pi = await world.start(using("own"));
	await pi.say("hi");
	await select(pi, "high");
	await pi.say("hi");
	expect(world.sent()).toEqual(["coder:7b", "small"]);
	expect(await pi.toldBy("/model-aliases")).toMatch(/high.*project.*\.pi\/settings.json/);
	expect(await pi.toldBy("/model-aliases set high lab/base")).toContain("This project keeps its own");
	expect(await pi.toldBy("/model-aliases unset own")).toMatch(/has no alias "own". This project keeps its own/);
});

describe.skipIf(isLegacy)("a project that is not trusted has no say", () => {
	test.each([
		["nobody was asked", {}, []],
		["--no-approve outweighs saved trust", { defaultProjectTrust: "always" }, ["--no-approve"]],
	])("%s", async (_, more, args) => {
		const world = await openAliases({ high: "lab/large" }, { files: PROJECT, more });
		const pi = await world.start(using("high", ...args));
		expect((await pi.say("hi")).model).toBe("large");
		expect(await listedAliases(pi)).toEqual(["high"]);
	});
});
