import type { TestProjectInlineConfiguration } from "vitest/config";

const UNIT = ["shared/src/**/*.test.ts", "packages/*/src/**/*.test.ts"];
const END_TO_END = ["packages/*/test/**/*.test.ts", "test/suite/*.test.ts"];
const packed = { globalSetup: "test/rig/pack-setup.ts" };
const legacy = { env: { ROLEKIT_HOST: "legacy" } };

export default [
	{ name: "unit", include: UNIT },
	{ name: "current", include: END_TO_END },
	{ name: "legacy", include: END_TO_END, ...legacy },
	{ name: "packed-current", include: END_TO_END, ...packed },
	{ name: "packed-legacy", include: END_TO_END, ...packed, ...legacy },
	{ name: "shipping", include: ["test/shipping/*.test.ts"], ...packed, testTimeout: 600_000, hookTimeout: 600_000 },
].map((test): TestProjectInlineConfiguration => ({ test: { testTimeout: 120_000, ...test } }));
