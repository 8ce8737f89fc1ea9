import { parseMarkdown } from "./markdown.ts";
import type { Page, PageFormat } from "./pages.ts";
import { displayPath } from "./paths.ts";
import { misspelling } from "./suggest.ts";
import { validate } from "./validate.ts";

/** Frontmatter may hold other programs' keys, so only one that is close to a field's name gets a warning. */
export async function parsePage<Fields>(text: string, path: string, format: PageFormat<Fields>): Promise<Page<Fields>> {
	const seen = new Set<string>();
	const { frontmatter, body } = await parseMarkdown(text, path, (key) => {
		seen.add(key);
		return format.fieldNames.includes(key);
	});
	const problems = (frontmatter ? Object.keys(frontmatter.value) : [...seen])
		.flatMap((key) => misspelling(key, format.fieldNames) ?? [])
		.map((slip) => `${displayPath(path)}: ${slip}`);
	return { text: body, fields: frontmatter && validate(await format.loadSchema(), frontmatter), problems };
}
