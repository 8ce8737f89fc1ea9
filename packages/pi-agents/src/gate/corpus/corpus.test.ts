import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { judgeLine } from "../judge-line.ts";
import { POLICIES } from "./policies.ts";

// The lines are model-written, and their labels were confirmed in real bash.
const cases = readFileSync(new URL("corpus.jsonl", import.meta.url), "utf8")
	.trim()
	.split("\n")
	.map((line) => JSON.parse(line) as { id: string; policy: keyof typeof POLICIES; command: string; expect: string });

test.each(cases)("$id must $expect", ({ policy, command, expect: label }) => {
	const { verdict, findings } = judgeLine(command, POLICIES[policy], import.meta.dirname);
	expect(verdict, JSON.stringify(findings)).toBe(label === "run" ? "allow" : "deny");
	expect(findings.filter(({ why }) => why.startsWith("cannot be judged"))).toEqual([]);
});
