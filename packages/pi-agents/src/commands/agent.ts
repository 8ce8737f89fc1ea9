import { choose, completions } from "@pi-rolekit/shared/dialogs";
import { isTerminal } from "@pi-rolekit/shared/host";
import { modelName } from "@pi-rolekit/shared/models";
import { notify } from "@pi-rolekit/shared/notices";
import { NONE } from "../agent.ts";
import { toChoice } from "../session/opening.ts";
import { formatRow, overview } from "./overview.ts";
import type { Scene } from "./register.ts";

const NONE_DESCRIPTION = "your own model, tools and prompt";

export async function pickAgent(scene: Scene, name: string): Promise<void> {
	if (name || !isTerminal(scene.ctx)) return listAgents(scene, name);
	const { choice } = scene.session.state;
	const rows = (await overview(scene)).map((row) => ({ label: formatRow(row, row.name === choice), value: row.name }));
	const none = { label: `${NONE}${choice ? "" : " (active)"} — ${NONE_DESCRIPTION}`, value: NONE };
	const picked = await choose(scene.ctx, "Switch to agent", [...rows, none]);
	if (picked) await switchAgent(scene, picked);
}

export async function listAgents(scene: Scene, name: string): Promise<void> {
	if (name) return switchAgent(scene, name);
	const { ctx, session } = scene;
	const rows = await overview(scene);
	const { problems } = await (await session.readCatalog(ctx)).survey();
	const others = problems.filter((problem) => !rows.some(({ details }) => details.includes(problem)));
	const listed = rows.map((row) => formatRow(row, row.name === session.state.choice));
	notify(ctx, [...listed, ...others, "", "Switch with /agent <name>, /agent none or alt+a."].join("\n"));
}

export async function cycleAgent(scene: Scene): Promise<void> {
	const names = (await overview(scene)).filter(({ usable }) => usable).map(({ name }) => name);
	await switchAgent(scene, names[names.indexOf(scene.session.state.choice ?? NONE) + 1] ?? NONE);
}

export async function completeAgent(scene: Scene, typed: string) {
	const rows = (await overview(scene)).map(({ name, description, usable }) => ({
		value: name,
		description: usable ? description : "unusable",
	}));
	return completions(typed, [...rows, { value: NONE, description: NONE_DESCRIPTION }]);
}

export async function switchAgent(scene: Scene, name: string): Promise<void> {
	await scene.session.select(scene.ctx, { choice: toChoice(name) });
	notify(scene.ctx, `${name === NONE ? "No agent" : `Agent "${name}"`}${nowRunningOn(scene)}`);
}

export function nowRunningOn({ pi, ctx }: Scene): string {
	return ctx.model ? `, on ${modelName(ctx.model)} with thinking ${pi.getThinkingLevel()}.` : ".";
}
