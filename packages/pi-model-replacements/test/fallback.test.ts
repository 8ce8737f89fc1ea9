import { once } from "node:events";
import { createServer } from "node:net";
import { describe, expect, onTestFinished, test } from "vitest";
import { call, isLegacy, occurrences, SETTINGS } from "../../../test/rig/index.ts";
import { openAliases, PROBE, select, using } from "./setup.ts";

const LIST = { steady: ["lab/large", "lab/small"] };
const RATE_LIMIT = { status: 429, message: "slow down" };
const notices = (pi) => pi.events.filter(({ method }) => method === "notify").map(({ message }) => message);

test("a list uses its first entry that exists and has credentials", async () => {
	const world = await openAliases({ steady: ["lab/missing", "openai/gpt-4o", "lab/small", "lab/large"] });
	const { request, stderr } = await world.print("hi", using("steady"));
	expect(request.model).toBe("small");
	expect(stderr).toMatch(/lab\/missing is not a model.*\n.*openai\/gpt-4o has no credentials. Use \/login/);
});

describe.skipIf(isLegacy)("on pi 1.x", () => {
	test("a rate limit moves on within the turn, is told once, and rests the model for a while", async () => {
		const world = await openAliases(LIST, { beside: [PROBE] });
		world.failures.set("large", RATE_LIMIT);
		const pi = await world.start(using("steady"));
		await pi.say(call("bash", { command: "true" }));
		expect(world.sent()).toEqual(["large", "small", "small"]);
		world.failures.clear();
		await pi.say("hi");
		expect(notices(pi)).toEqual([expect.stringMatching(/lab\/large is down .*slow down.*moves on to lab\/small/)]);
		expect(await pi.toldBy("/model-aliases")).toMatch(/lab\/large \(down, rests 5 min\)\n.*lab\/small \(in use\)/);
		await pi.send({ type: "new_session" });
		await pi.say("hi");
		await pi.say("/wait-minutes 5");
		await pi.say("hi");
		expect(world.sent()).toEqual(["small", "small", "large"]);
	});

	test("the stand-in gets the request that it would get directly, at its own level", async () => {
		const world = await openAliases({ steady: ["lab/large:high", "lab/small:low"] });
		world.failures.set("large", { status: 503, message: "unavailable" });
		const direct = await world.print("hi", using("lab/small:low"));
		const { request, code, stderr } = await world.print("hi", using("steady"));
		expect(request.body).toEqual(direct.request.body);
		expect([code, occurrences(stderr, "lab/large")]).toEqual([0, 1]);
	});

	test("a server that hangs up counts as down", async () => {
		const world = await openAliases({ steady: ["gone/small", "lab/large"] });
		const server = createServer((socket) => socket.destroy()).listen(0, "127.0.0.1");
		onTestFinished(() => void server.close());
		await once(server, "listening");
		const { lab } = JSON.parse(world.read("agent/models.json")).providers;
		const gone = { ...lab, baseUrl: `http://127.0.0.1:${server.address().port}/v1` };
		world.write("agent/models.json", { providers: { lab, gone } });
		const { request, stderr } = await world.print("hi", using("steady"));
		expect(request.model).toBe("large");
		expect(stderr).toContain("gone/small is down");
	});

	test("a bad request does not fall back, even when pi retries it", async () => {
		const world = await openAliases(LIST);
		const pi = await world.start(using("steady"));
		for (const message of ["unknown parameter", "Provider returned error"]) {
			world.failures.set("large", { status: 400, message });
			expect(await pi.toldBy("hi")).toContain(message);
		}
		expect(world.sent()).toEqual(["large", "large", "large", "large"]);
		expect(notices(pi)).toEqual([]);
	});

	test("when all are down, the error names them all, and the first to recover is used", async () => {
		const world = await openAliases(LIST);
		world.failures.set("large", RATE_LIMIT).set("small", { status: 529, message: "overloaded" });
		const { code, stderr } = await world.print("hi", using("steady"));
		expect(code).not.toBe(0);
		expect(stderr).toContain('No target of alias "steady" is working: lab/large, lab/small.');
		expect(world.sent()).toEqual(["large", "small", "large"]);

		const pi = await world.start(using("steady"));
		await pi.say("hi");
		world.failures.delete("small");
		world.sent();
		await pi.say("hi");
		await pi.say("hi");
		expect(world.sent()).toEqual(["small", "small"]);
		expect(notices(pi)).toHaveLength(1);
	});

	test("without retries the turn fails, and the next message moves on", async () => {
		const more = { retry: { ...SETTINGS.retry, enabled: false } };
		const world = await openAliases({ ...LIST, single: "lab/large" }, { more });
		world.failures.set("large", RATE_LIMIT);
		const pi = await world.start(using("steady"));
		await pi.say("hi");
		expect(world.sent()).toEqual(["large"]);
		await pi.say("hi");
		expect(world.sent()).toEqual(["small"]);

		world.failures.clear();
		await select(pi, "single");
		expect((await pi.say("hi")).model).toBe("large");
	});
});
