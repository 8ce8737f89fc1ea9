import { join } from "node:path";
import { ALIASES, openWorld, SETTINGS } from "../../../test/rig/index.ts";
import type { Session } from "../../../test/rig/session.ts";
import type { Files } from "../../../test/rig/world.ts";

const TRAITS: Record<string, object> = {
	large: {
		name: "Large One",
		contextWindow: 400_000,
		maxTokens: 9000,
		cost: { input: 3, output: 15, cacheRead: 0, cacheWrite: 0 },
		headers: { "x-model": "large" },
	},
	"org/nested": { reasoning: false, contextWindow: 200_000 },
};

export const settings = (aliases: unknown, more?: object) => ({ ...SETTINGS, model_replacements: aliases, ...more });

export const using = (model: string, ...args: string[]) => ({ args: ["--model", model, ...args] });

export const select = (pi: Session, modelId: string, provider = "alias") =>
	pi.send({ type: "set_model", provider, modelId });

export async function listedAliases(pi: Session): Promise<string[]> {
	const { data } = await pi.send({ type: "get_available_models" });
	const models = data?.models as { provider: string; id: string }[];
	return models.filter(({ provider }) => provider === "alias").map(({ id }) => id);
}

/** A world with `aliases` in the global settings, whose models differ in price, limits and headers. */
export async function openAliases(aliases: unknown, setup: { beside?: string[]; more?: object; files?: Files } = {}) {
	const files = { "agent/settings.json": settings(aliases, setup.more), ...setup.files };
	const world = await openWorld([ALIASES as string, ...(setup.beside ?? [])], files);
	const { lab } = JSON.parse(world.read("agent/models.json")).providers;
	const models = lab.models.map((model: { id: string }) => ({ ...model, ...TRAITS[model.id] }));
	world.write("agent/models.json", { providers: { lab: { ...lab, headers: { "x-provider": "lab" }, models } } });
	return {
		...world,
		repoint: (next: unknown) => world.write("agent/settings.json", settings(next, setup.more)),
		/** The ids that were requested since the last call. */
		sent: () => world.requests.splice(0).map(({ model }) => model),
	};
}

export const PROBE = join(import.meta.dirname, "probe.ts");
