/** Runs `load` on first use only. pi's loader resolves an `import()` anew on each call, at up to a millisecond. */
export function lazy<T>(load: () => T): () => T {
	let loaded: T | undefined;
	return () => {
		loaded ??= load();
		return loaded;
	};
}
