import { globSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { defineConfig } from "tsup";
import { thirdPartyNotices } from "./scripts/notices.ts";

// Runs in a package's folder. The bundle lands beside its source: pi prefers index.ts, which no tarball holds.
const [entry = ""] = globSync("extensions/*/index.ts");
const outDir = dirname(entry);
rmSync(join(outDir, "chunks"), { recursive: true, force: true });

export default defineConfig({
	entry: [entry],
	outDir,
	format: "esm",
	target: "node20",
	// What is imported lazily stays in a chunk of its own, which pi does not read at start.
	splitting: true,
	noExternal: [/./],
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
	},
	esbuildPlugins: [
		{
			name: "notices",
			setup(build) {
				build.onEnd(({ metafile }) => {
					const inputs = Object.values(metafile?.outputs ?? {}).flatMap((output) => Object.keys(output.inputs));
					writeFileSync("THIRD_PARTY_NOTICES.md", thirdPartyNotices(inputs));
				});
			},
		},
	],
});
