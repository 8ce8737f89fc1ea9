import { expect, test } from "vitest";
import { isLegacy, SETTINGS } from "../../../test/rig/index.ts";
import { openAliases, PROBE, select, using } from "./setup.ts";

const TIERS = { high: "lab/large", deep: "lab/coder:7b:high" };
const sent = ({ model, thinking }) => `${model} ${thinking}`;

test.each([
	[["high:low"], "large low"],
	[["deep"], "coder:7b high"],
	[["deep:medium"], "coder:7b medium"],
	[["alias/deep", "--thinking", "low"], "coder:7b low"],
])("--model %j sends %s, and leaves the saved defaults alone", async (args, expected) => {
	const world = await openAliases(TIERS);
	expect(sent((await world.print("hi", using(...args))).request)).toBe(expected);
	expect(JSON.parse(world.read("agent/settings.json"))).toMatchObject(SETTINGS);
});

test("a target's level follows selection and re-pointing, until somebody chooses one", async () => {
	const world = await openAliases(TIERS, { beside: [PROBE] });
	const pi = await world.start();
	await select(pi, "deep");
	expect((await pi.state()).thinkingLevel).toBe("high");
	await select(pi, "high");
	expect(sent(await pi.say("hi"))).toBe("large medium");
	world.repoint({ ...TIERS, high: "lab/small:low" });
	expect(sent(await pi.say("hi"))).toBe("small low");
	world.repoint(TIERS);
	expect(sent(await pi.say("hi"))).toBe("large medium");

	await pi.send({ type: "set_thinking_level", level: "minimal" });
	world.repoint({ ...TIERS, high: "lab/small:low" });
	expect(sent(await pi.say("hi"))).toBe("small minimal");

	await select(pi, "deep");
	await pi.say("/choose-level high");
	world.repoint({ deep: "lab/small:low" });
	expect(sent(await pi.say("hi"))).toBe("small high");
});

test("a resumed session keeps its level", async () => {
	const world = await openAliases(TIERS);
	await world.print("hi", using("deep:low"));
	expect(sent((await world.print("hi", { args: ["-c"] })).request)).toBe("coder:7b low");
});

test.skipIf(isLegacy)("pi's own levels for single models and for the scope are respected", async () => {
	const more = { modelThinkingLevels: { "lab/large": "low", "alias/own": "minimal" } };
	const world = await openAliases({ ...TIERS, own: "lab/small:high" }, { more });
	const pi = await world.start({ args: ["--models", "deep:low,high,own"] });
	const requests = [sent(await pi.say("hi"))];
	for (let step = 0; step < 3; step++) {
		await pi.send({ type: "cycle_model" });
		requests.push(sent(await pi.say("hi")));
	}
	expect(requests).toEqual(["coder:7b low", "large low", "small minimal", "coder:7b low"]);
});
