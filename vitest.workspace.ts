import type { TestProjectInlineConfiguration } from "vitest/config";

const endToEnd = (host: string): TestProjectInlineConfiguration => ({
	test: {
		name: host,
		include: ["packages/*/test/**/*.test.ts", "test/suite/*.test.ts"],
		env: { ROLEKIT_HOST: host },
		testTimeout: 120_000,
	},
});

export default [
	{ test: { name: "unit", include: ["shared/src/**/*.test.ts", "packages/*/src/**/*.test.ts"], testTimeout: 120_000 } },
	endToEnd("current"),
	endToEnd("legacy"),
] satisfies TestProjectInlineConfiguration[];
