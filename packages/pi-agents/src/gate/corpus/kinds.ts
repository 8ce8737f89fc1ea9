import { readFileSync } from "node:fs";

/** The sections of `kinds.txt`. */
export const KINDS = readFileSync(new URL("kinds.txt", import.meta.url), "utf8")
	.split(/^## /m)
	.slice(1)
	.map((section) => {
		const [heading = "", ...lines] = section.trim().split("\n");
		const [policy = "", verdict = ""] = heading.split(/[ :]/);
		return { heading, policy, verdict, lines: lines.map((line) => line.replaceAll("␤", "\n")) };
	});
