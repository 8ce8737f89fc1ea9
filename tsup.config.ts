import { globSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { defineConfig, type Options } from "tsup";
import { thirdPartyNotices } from "./scripts/notices.ts";

type Plugin = NonNullable<Options["esbuildPlugins"]>[number];

// Runs in a package's folder. The bundle lands beside its source: pi prefers index.ts, which no tarball holds.
const [entry = ""] = globSync("extensions/*/index.ts");
const outDir = dirname(entry);
rmSync(join(outDir, "chunks"), { recursive: true, force: true });

/**
 * esbuild makes a chunk for each set of modules that the same lazy imports reach, and pi pays for every file that it
 * loads. If each lazy import reaches the entry, all that is needed at start stays in one chunk.
 */
const oneStartChunk: Plugin = {
	name: "one-start-chunk",
	setup(build) {
		build.onResolve({ filter: /./, namespace: "file" }, async ({ kind, path, resolveDir }) => {
			if (kind !== "dynamic-import") return undefined;
			const target = await build.resolve(path, { kind: "import-statement", resolveDir });
			return { path: target.path, namespace: "lazy" };
		});
		build.onLoad({ filter: /./, namespace: "lazy" }, ({ path }) => ({
			contents: `import ${JSON.stringify(resolve(entry))}; export * from ${JSON.stringify(path)};`,
			resolveDir: ".",
		}));
	},
};

const notices: Plugin = {
	name: "notices",
	setup(build) {
		build.onEnd(({ metafile }) => {
			const inputs = Object.values(metafile?.outputs ?? {}).flatMap((output) => Object.keys(output.inputs));
			writeFileSync("THIRD_PARTY_NOTICES.md", thirdPartyNotices(inputs.filter((input) => !input.startsWith("lazy:"))));
		});
	},
};

export default defineConfig({
	entry: [entry],
	outDir,
	format: "esm",
	target: "node20",
	// What is imported lazily stays in a chunk of its own, which pi does not read at start.
	splitting: true,
	minifySyntax: true,
	minifyWhitespace: true,
	// The bundled CommonJS libraries expect `require` and `__filename`.
	shims: true,
	banner: {
		js: 'import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);',
	},
	esbuildOptions(options) {
		options.chunkNames = "chunks/[name]-[hash]";
		options.metafile = true;
		// jsonc-parser's `main` is UMD, which cannot be bundled.
		options.mainFields = ["module", "main"];
		// yaml's ES module build, of which only the parts in use are kept.
		options.alias = { yaml: join(import.meta.dirname, "node_modules/yaml/browser/index.js") };
	},
	esbuildPlugins: [oneStartChunk, notices],
});
