import type { ExtensionAPI, ExtensionContext } from "@earendil-works/pi-coding-agent";
import { offers } from "@pi-rolekit/shared/bus";
import { ALIAS_PROVIDER, findModel, type ModelChoice, modelName, requireModel } from "@pi-rolekit/shared/models";
import { switchModel } from "@pi-rolekit/shared/switch-model";
import type { Override } from "../schema.ts";

/** What an agent did to the model and thinking level, so that it can be undone. */
export interface Takeover {
	/** What the configuration asked for. */
	wanted: Override;
	/** What the user had. */
	own: Override;
	/** What pi was left with. If pi has something else now, the user picked it by hand. */
	left: Override;
}

/** Which of the two must stay as they are. */
export interface Keep {
	model: boolean;
	thinkingLevel: boolean;
}

/** The model that `reference` names. Throws an error that says what to do if it cannot take a request. */
export async function usableModel(pi: ExtensionAPI, ctx: ExtensionContext, reference: string): Promise<ModelChoice> {
	const choice = requireModel(ctx.modelRegistry, reference);
	const [targetOf] = offers(pi, "aliasTarget");
	if (choice.model.provider !== ALIAS_PROVIDER || !targetOf || (await targetOf(choice.model, ctx))) return choice;
	throw new Error(`The alias ${reference} has no usable target. See /model-aliases.`);
}

/** Moves pi to `wanted`, and back to the user's own where `wanted` is silent. If it throws, nothing has changed. */
export async function takeOver(
	pi: ExtensionAPI,
	ctx: ExtensionContext,
	{ wanted, keep, previous }: { wanted: Override; keep: Keep; previous?: Takeover },
): Promise<Takeover> {
	const now = current(pi, ctx);
	const ownOf = <Key extends keyof Override>(key: Key) =>
		previous && now[key] === previous.left[key] ? previous.own[key] : now[key];
	const own = { model: ownOf("model"), thinkingLevel: ownOf("thinkingLevel") };

	const asked = wanted.model && !keep.model ? await usableModel(pi, ctx, wanted.model) : undefined;
	const model = keep.model ? undefined : (asked ?? ownModel(ctx, own))?.model;
	const level = wanted.thinkingLevel ?? asked?.thinkingLevel ?? own.thinkingLevel;
	const thinkingLevel = keep.thinkingLevel ? now.thinkingLevel : level;
	const isNewModel = model && modelName(model) !== now.model;
	// A new model resets the level.
	if (isNewModel || thinkingLevel !== now.thinkingLevel) {
		await switchModel(pi, { model: isNewModel ? model : undefined, thinkingLevel });
	}
	return { wanted, own, left: current(pi, ctx) };
}

function current(pi: ExtensionAPI, ctx: ExtensionContext): Override {
	return { model: ctx.model && modelName(ctx.model), thinkingLevel: pi.getThinkingLevel() };
}

/** If the user's model has gone, the session stays on the one it has. */
function ownModel(ctx: ExtensionContext, own: Override): ModelChoice | undefined {
	const choice = own.model ? findModel(ctx.modelRegistry, own.model) : undefined;
	return choice && ctx.modelRegistry.hasConfiguredAuth(choice.model) ? choice : undefined;
}
