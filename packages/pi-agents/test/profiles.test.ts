import { expect, test } from "vitest";
import { occurrences } from "../../../test/rig/index.ts";
import { as, isCareful, openAgents } from "./fixtures.ts";

const profiles = {
	cloud: { description: "Away from home", agents: { careful: { model: "lab/small" }, scout: { model: "lab/large" } } },
	quick: { agents: { careful: { thinkingLevel: "low" } } },
};
const openProfiles = (files) => openAgents({ "agent/agent-profiles.json": profiles, ...files });

test.each([
	[{ PROFILE: "cloud" }, "small", "high"],
	[{ PROFILE: "cloud", PI_AGENT_PROFILE: "quick" }, "large", "low"],
	[{ PROFILE: "/dev/null" }, "large", "high"],
])("launched with %j", async (env, model, thinking) => {
	const { request, stderr } = await (await openProfiles()).print("hi", as("careful", env));
	expect([request.model, request.thinking, stderr]).toEqual([model, thinking, ""]);
});

test("a profile is listed, selected, saved as avenor reads it, restored, overridden at launch and cleared", async () => {
	const world = await openProfiles();
	const pi = await world.start(as("careful"));
	expect(await pi.toldBy("/agent-profile")).toMatch(/profile: none\ncloud — Away from home\n +careful: lab\/small/);
	expect(await pi.toldBy("/agent-profile cluod")).toContain('Did you mean "cloud"?');
	await pi.say("/agent-profile cloud");
	expect([(await pi.say("hi")).model, await isCareful(pi)]).toEqual(["small", true]);
	expect(pi.footer.get("agent")).toBe("agent: careful · profile: cloud");
	const file = (await pi.state()).sessionFile.replace(world.path(""), "");
	const saved = () =>
		JSON.parse(
			world
				.read(file)
				.split("\n")
				.findLast((line) => line.includes('"pi-agents:profile"')),
		);
	await pi.quit();
	expect(saved()).toMatchObject({ type: "custom", customType: "pi-agents:profile", data: { name: "cloud" } });

	expect((await world.print("hi", { args: ["-c"] })).request.model).toBe("small");
	const resumed = await world.start({ args: ["-c"], env: { PI_AGENT_PROFILE: "quick" } });
	expect(await resumed.say("hi")).toMatchObject({ model: "large", thinking: "low" });
	await resumed.say("/agent-profile none");
	expect(await resumed.say("hi")).toMatchObject({ model: "large", thinking: "high" });
	expect(saved().data).toEqual({ name: null });
});

test("a project's entry replaces the global one; a malformed one is ignored and reported", async () => {
	const local = { cloud: { agents: { careful: { thinkingLevel: "minimal" }, scout: { tools: ["write"] } } } };
	const world = await openProfiles({ "project/.pi/agent-profiles.json": local });
	const pi = await world.start(as("careful", { PI_AGENT_PROFILE: "cloud" }));
	expect(await pi.say("hi")).toMatchObject({ model: "large", thinking: "minimal" });
	await pi.say("/agent scout");
	expect(await pi.say("hi")).toMatchObject({ model: "large", tools: expect.not.arrayContaining(["write"]) });
	expect(occurrences(pi.told, ".pi/agent-profiles.json")).toBe(1);
});

test("a broken edit keeps the profile's last good reading", async () => {
	const world = await openProfiles();
	const pi = await world.start(as("careful", { PI_AGENT_PROFILE: "cloud" }));
	world.write("agent/agent-profiles.json", "{");
	expect((await pi.say("hi")).model).toBe("small");
	expect(pi.told).toContain("agent-profiles.json:1");
});
