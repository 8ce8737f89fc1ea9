import type { ZodMiniType } from "zod/mini";
import { createFileReader, type Location } from "./files.ts";
import { lazy } from "./lazy.ts";
import { messageOf } from "./notices.ts";

/** A Markdown file of instructions for the model. */
export interface Page<Fields> {
	text: string;
	fields?: Fields;
	problems: readonly string[];
	/** The file cannot be used, for the reason in `problems`. */
	broken?: boolean;
}

export interface PageFormat<Fields> {
	fieldNames: readonly string[];
	/** Called only for a file that sets one of the fields. */
	loadSchema(): Promise<ZodMiniType<Fields>>;
}

const loadParser = lazy(() => import("./page-parser.ts"));

/** A cached reader that never rejects, so that one bad file leaves a folder's others usable. */
export function createPageReader<Fields>(format: PageFormat<Fields>): (file: Location) => Promise<Page<Fields>> {
	const read = createFileReader(async (text, { path }) => (await loadParser()).parsePage(text, path, format));
	return (file) =>
		read(file).then(
			(page) => page ?? { text: "", problems: [] },
			(error) => ({ text: "", problems: [messageOf(error)], broken: true }),
		);
}
