import { expect, test } from "vitest";
import { rewriteCall } from "./rewrite-call.ts";

const MODELS = ["large", "small", "coder:7b"].map((id) => ({ provider: "lab", id }));
const ALIASES = {
	high: ["lab/large"],
	deep: ["lab/coder:7b:high"],
	coder: ["lab/small"],
	chained: ["high"],
	steady: ["lab/missing", "lab/small"],
};

const lookup = {
	aliases: new Map(Object.entries(ALIASES).map(([name, references]) => [name, { name, references }])),
	registry: {
		getAll: () => MODELS,
		find: (provider, id) => MODELS.find((model) => model.provider === provider && model.id === id),
		hasConfiguredAuth: () => true,
	},
};

function rewritten(call, keepLists = false) {
	rewriteCall(call, lookup, keepLists);
	return call;
}

test.each([
	["high", "lab/large"],
	["alias/high:low", "lab/large:low"],
	["high:thinking", "lab/large:thinking"],
	["deep", "lab/coder:7b:high"],
	["deep:low", "lab/coder:7b:low"],
	["steady", "lab/small"],
	["coder:7b", "coder:7b"],
	["chained", "chained"],
	["constructor", "constructor"],
	[7, 7],
])("%s becomes %s", (model, expected) => {
	expect(rewritten({ model })).toEqual({ model: expected });
});

test("a list can be kept", () => {
	expect(rewritten({ model: "steady:low" }, true)).toEqual({ model: "steady:low" });
});

test("tasks and chains are rewritten, and an agent's definition is not", () => {
	const call = (model) => ({ tasks: [{ model }, null], chain: [{ parallel: [{ model }] }], config: { model: "high" } });
	expect(rewritten(call("high"))).toEqual(call("lab/large"));
});
