import { hasHole, type Word } from "../word.ts";

/** A command about to run. */
export interface Call {
	words: readonly Word[];
	/** The `NAME=value` words before it. */
	prefix: readonly Word[];
	/** The text on its standard input. */
	input: string;
	/** The shell itself looks the name up, so it may be a function. */
	direct: boolean;
}

export function isComputed(word: Word): boolean {
	return word.source !== undefined || hasHole(word.text);
}
