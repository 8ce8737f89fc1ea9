import { expect, test } from "vitest";
import { selectGuidelines } from "./selection.ts";

const shelf = (scope, names, config) => ({
	scope,
	file: { path: `/${scope}/guide.json` },
	config: { enabled: false, stacked: [], guidelines: new Map(names.map((name) => [name, "text"])), ...config },
	markdown: new Map(),
});

function select(global, project, wanted = {}) {
	const shelves = { global: shelf("global", ["g", "both"], global), project: shelf("project", ["p", "both"], project) };
	const { selected, problems } = selectGuidelines(shelves, { agent: [], ...wanted });
	return { names: selected.map(({ guideline }) => `${guideline.scope}/${guideline.name}`).join(" "), problems };
}

const on = (active, ...stacked) => ({ enabled: true, active, stacked });

test.for([
	["nothing is enabled", { active: "g" }, { active: "p" }, {}, ""],
	["an enabled project wins", on("g"), on("p"), {}, "project/p"],
	["a disabled one does not", on("g"), { active: "p" }, {}, "global/g"],
	["both stacks follow", on("g", "pirate"), on("p", "both"), {}, "project/p global/pirate project/both"],
	["even with no scope enabled", { stacked: ["g"] }, { stacked: ["p"] }, {}, "global/g project/p"],
	["a saved name stays in its scope", on("both"), {}, {}, "global/both"],
	["each comes once", on("g", "g"), {}, { agent: ["g", "p"] }, "global/g project/p"],
	["a typed name is the project's first", {}, {}, { agent: ["both", "global/both"] }, "project/both global/both"],
	["PI_GUIDE stands in for what is saved", on("g", "both"), {}, { launch: ["p"], agent: ["g"] }, "project/p global/g"],
])("%s", ([, global, project, wanted, names]) => {
	expect(select(global, project, wanted)).toEqual({ names, problems: [] });
});

test.for([
	[on("bth"), {}, {}, /"active" in \/global\/guide\.json: .*"bth"\. Did you mean "both"\?/],
	[{ stacked: ["p"] }, {}, {}, /"stacked" in \/global\/guide\.json: .*"p"/],
	[{}, on("ponytail"), {}, /"active" in \/project\/guide\.json: .*"ponytail"/],
	[{}, {}, { launch: ["constructor"] }, /PI_GUIDE: .*"constructor"/],
	[{}, {}, { agent: ["project/g"] }, /agent's "guidelines": .*"project\/g"/],
])("an unknown name is a problem: %#", ([global, project, wanted, problem]) => {
	expect(select(global, project, wanted)).toEqual({ names: "", problems: [expect.stringMatching(problem)] });
});
