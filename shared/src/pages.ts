import type { ZodMiniType } from "zod/mini";
import { cleanText, createCache, type Location, readRaw } from "./files.ts";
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

/**
 * A cached reader that never fails, so that one bad file leaves a folder's others usable. Hundreds of files may be
 * checked for each message, so an unchanged one is answered with the promise that it had before.
 */
export function createPageReader<Fields>(format: PageFormat<Fields>): (file: Location) => Promise<Page<Fields>> {
	const parse = async (file: Location) => {
		const text = cleanText(readRaw(file) ?? "");
		return (await loadParser()).parsePage(text, file.path, format);
	};
	const cached = createCache((file) => parse(file).catch(brokenPage));
	return (file) => {
		try {
			return cached(file) ?? Promise.resolve({ text: "", problems: [] });
		} catch (error) {
			return Promise.resolve(brokenPage(error));
		}
	};
}

function brokenPage(error: unknown): Page<never> {
	return { text: "", problems: [messageOf(error)], broken: true };
}
