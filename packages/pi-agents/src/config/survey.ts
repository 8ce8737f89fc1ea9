import type { Layer } from "./layers.ts";

export interface Survey {
	problems: string[];
	/** The agent that fresh sessions start with, or the reason why that cannot be told. */
	default?: string | Error;
}

const CONFINED =
	"This project defines agents but is not explicitly trusted: the limits of your own and the built-in agents still " +
	'hold, its "default" is ignored, and it cannot name files outside itself. Use /trust to lift that.';

/** Reads every agent once, at the start of a session. */
export async function survey(layers: readonly Layer[]): Promise<Survey> {
	const found: Survey = { problems: [] };
	const declined = new Set<string>();
	for (const layer of layers) {
		const defaults: string[] = [];
		for (const name of layer.names()) {
			const entry = await layer.get(name);
			if (entry && "problem" in entry) found.problems.push(entry.problem);
			if (entry?.default && !declined.has(name)) defaults.push(name);
			if (entry?.default === false && !("problem" in entry) && !layer.confined) declined.add(name);
		}
		if (layer.unreadable) found.problems.push(layer.unreadable.problem);
		if (!layer.confined) found.default ??= chooseDefault(layer, defaults);
		else if (layer.names().length > 0) found.problems.push(CONFINED);
	}
	return found;
}

function chooseDefault({ unreadable }: Layer, names: string[]): Survey["default"] {
	if (unreadable?.default) return new Error(`The default agent cannot be read. ${unreadable.problem}`);
	if (names.length > 1) return new Error(`Only one agent can be the default, but these all are: ${names.join(", ")}.`);
	return names[0];
}
