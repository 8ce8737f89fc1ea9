import { expect, onTestFinished, test, vi } from "vitest";
import { blame, chooseTarget, recordOutage } from "./outages.ts";

test.each([
	["429 slow down", "provider"],
	['529 {"type":"error","error":{"type":"overloaded_error"}}', "provider"],
	["OpenAI API error (503): no capacity", "provider"],
	['{"error":{"code":429,"status":"RESOURCE_EXHAUSTED"}}', "provider"],
	["408 Request Timeout", "provider"],
	["400 timeout must be at most 500", "request"],
	["401: invalid key", "request"],
	["Connection error.", undefined],
	["prompt is too long: 500,000 tokens", undefined],
	["prompt is too long: 429000 tokens", undefined],
])("%s is the fault of the %s", (error, party) => {
	expect(blame(error)).toBe(party);
});

test("the best target that is up is chosen, or else the one that has rested longest", () => {
	vi.useFakeTimers();
	onTestFinished(() => void vi.useRealTimers());
	const targets = ["a", "b", "c"].map((id) => ({ model: { provider: "lab", id } }));
	const outages = new Map();
	const chosen = [1, 0, 2].map((index) => {
		recordOutage(outages, targets[index].model, "503");
		vi.advanceTimersByTime(1000);
		return chooseTarget(outages, targets).model.id;
	});
	expect(chosen).toEqual(["a", "c", "b"]);
	vi.advanceTimersByTime(5 * 60_000);
	expect(chooseTarget(outages, targets).model.id).toBe("a");
});
