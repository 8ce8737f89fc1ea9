import type { ZodMiniType } from "zod/mini";
import { createFileReader, type Location } from "./files.ts";
import { parseMarkdown } from "./markdown.ts";
import { messageOf } from "./notices.ts";
import { displayPath } from "./paths.ts";
import { misspelling } from "./suggest.ts";
import { validate } from "./validate.ts";

/** A Markdown file of instructions for the model. */
export interface Page<Fields> {
	text: string;
	fields?: Fields;
	problems: readonly string[];
	/** The file cannot be used, for the reason in `problems`. */
	broken?: boolean;
}

/**
 * A cached reader that never rejects, so that one bad file leaves a folder's others usable. Frontmatter may hold other
 * programs' keys. The schema is loaded only for a file that sets one of `fieldNames`.
 */
export function createPageReader<Fields>(
	fieldNames: readonly string[],
	loadSchema: () => Promise<ZodMiniType<Fields>>,
): (file: Location) => Promise<Page<Fields>> {
	const read = createFileReader(async (text, { path }): Promise<Page<Fields>> => {
		const seen = new Set<string>();
		const { frontmatter, body } = await parseMarkdown(text, path, (key) => {
			seen.add(key);
			return fieldNames.includes(key);
		});
		const problems = (frontmatter ? Object.keys(frontmatter.value) : [...seen])
			.flatMap((key) => misspelling(key, fieldNames) ?? [])
			.map((slip) => `${displayPath(path)}: ${slip}`);
		return { text: body, fields: frontmatter && validate(await loadSchema(), frontmatter), problems };
	});
	return (file) =>
		read(file).then(
			(page) => page ?? { text: "", problems: [] },
			(error) => ({ text: "", problems: [messageOf(error)], broken: true }),
		);
}
