import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

/** The licence of each library that one of the bundled `files` comes from. Fails for a library without one. */
export function thirdPartyNotices(files: readonly string[]): string {
	const folders = new Set(files.flatMap((file) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(file) ?? []));
	const notices = [...folders].map((folder) => {
		const { name, version } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
		const licence = readdirSync(folder).find((file) => /^licen[cs]e/i.test(file));
		if (!licence) throw new Error(`${name} is bundled but has no licence file.`);
		return `## ${name} ${version}\n\n\`\`\`text\n${readFileSync(join(folder, licence), "utf8").trim()}\n\`\`\`\n`;
	});
	return ["# Third-party notices\n\nThis package's build includes these libraries.\n", ...notices.sort()].join("\n");
}
