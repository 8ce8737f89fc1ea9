import type { ExtensionAPI, ExtensionContext } from "@earendil-works/pi-coding-agent";
import { handOver } from "@pi-rolekit/shared/host";
import { lazy } from "@pi-rolekit/shared/lazy";
import { type Model, type ModelChoice, modelName } from "@pi-rolekit/shared/models";
import { createScopeFinder, launchScopes, type Scopes } from "@pi-rolekit/shared/scopes";
import { type Config, createConfigReader } from "./config.ts";
import { chooseTarget, type Outages } from "./outages.ts";
import { allProblems, isAlias, type Lookup, usableTargets } from "./targets.ts";

/** The aliases that pi is to offer, each with the model whose limits it shows once that is known. */
export type Listing = ReadonlyMap<string, Model | undefined>;

/** Makes pi offer these aliases and no others. There is no `ctx` before the session starts. */
export type Publish = (listing: Listing, ctx?: ExtensionContext) => void;

export interface Catalog {
	/** Shared by every session in this process. */
	outages: Outages;
	/** Lists the aliases by name alone, in time for `--model` and for a session that is resumed. */
	announce(): Promise<void>;
	/** The aliases as the files have them now. */
	read(ctx: ExtensionContext): Promise<Lookup>;
	/** As `read`, but pi's list also catches up with models and credentials. */
	refresh(ctx: ExtensionContext): Promise<{ lookup: Lookup; problems: readonly string[] }>;
	/** Where the next request to the alias `name` goes. */
	target(name: string, ctx: ExtensionContext): Promise<ModelChoice | undefined>;
}

/** Keeps pi's list of models in step with the configured aliases. `connect` runs when there first is one. */
export function createCatalog(pi: ExtensionAPI, connect: () => Promise<Publish>): Catalog {
	const outages = handOver("alias-outages", (): Outages => new Map());
	const readConfig = createConfigReader();
	const findScopes = createScopeFinder();
	const publisher = lazy(connect);
	let scopes: Promise<Scopes> | undefined;
	let published: { config?: Config; summary?: string; problems: readonly string[] } = { problems: [] };

	async function load(ctx: ExtensionContext, always: boolean): Promise<Lookup> {
		scopes ??= findScopes(ctx);
		const config = await readConfig(await scopes);
		const lookup = { ...config, registry: ctx.modelRegistry };
		if (always || config !== published.config) await publish(config, lookup, ctx);
		return lookup;
	}

	async function publish(config: Config, lookup: Lookup, ctx: ExtensionContext): Promise<void> {
		const selected = ctx.model;
		const usable = [...config.aliases.keys()].map((name) => ({ name, targets: usableTargets(lookup, name) }));
		const listing = new Map(usable.flatMap(({ name, targets: [best] }) => (best ? [[name, best.model]] : [])));
		// The selected alias stays listed even without a target, so that a request to it fails in our words.
		const kept: Listing = isAlias(selected) ? new Map([[selected.id, undefined], ...listing]) : listing;
		// The session may have been given an entry from before its target was known.
		const shown = isAlias(selected) && [selected.id, selected.contextWindow];
		const summary = JSON.stringify([shown, usable.map(({ targets }) => targets.map(({ model }) => modelName(model)))]);
		if (config === published.config && summary === published.summary) return;
		published = { config, summary, problems: allProblems(lookup) };
		if (kept.size > 0 || lookup.registry.getAll().some(isAlias)) (await publisher())(kept, ctx);
	}

	return {
		outages,
		async announce() {
			const { aliases } = await readConfig(await launchScopes(pi));
			if (aliases.size > 0) (await publisher())(new Map([...aliases.keys()].map((name) => [name, undefined])));
		},
		read: (ctx) => load(ctx, false),
		refresh: async (ctx) => ({ lookup: await load(ctx, true), problems: published.problems }),
		target: async (name, ctx) => chooseTarget(outages, usableTargets(await load(ctx, false), name)),
	};
}
