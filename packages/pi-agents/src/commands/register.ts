import type { ExtensionAPI, ExtensionContext } from "@earendil-works/pi-coding-agent";
import { lazy } from "@pi-rolekit/shared/lazy";
import { reporting } from "@pi-rolekit/shared/notices";
import type { Controller } from "../session/controller.ts";

/** What every command works with. */
export interface Scene {
	pi: ExtensionAPI;
	ctx: ExtensionContext;
	session: Controller;
}

const loadAgent = lazy(() => import("./agent.ts"));
const loadProfile = lazy(() => import("./profile.ts"));
const loadCheck = lazy(() => import("./check.ts"));
const loadNew = lazy(() => import("./new.ts"));

export function registerCommands(pi: ExtensionAPI, session: Controller): void {
	// pi hands completions no context, and a shortcut one whose `model` does not follow a switch.
	let latest: Scene | undefined;
	pi.on("session_start", (_event, ctx) => {
		latest = { pi, ctx, session };
	});
	const handler = (run: (scene: Scene, args: string) => Promise<void>) =>
		reporting((args, ctx: ExtensionContext) => run({ pi, ctx, session }, args));
	const completeAgent = async (typed: string) => (latest ? (await loadAgent()).completeAgent(latest, typed) : null);

	pi.registerCommand("agent", {
		description: "Switch to an agent, or to none",
		getArgumentCompletions: completeAgent,
		handler: handler(async (scene, name) => (await loadAgent()).pickAgent(scene, name)),
	});
	pi.registerCommand("agents", {
		description: "List the agents",
		getArgumentCompletions: completeAgent,
		handler: handler(async (scene, name) => (await loadAgent()).listAgents(scene, name)),
	});
	pi.registerCommand("agent-profile", {
		description: "Show or select the session's runtime profile",
		getArgumentCompletions: async (typed) => (latest ? (await loadProfile()).completeProfile(latest, typed) : null),
		handler: handler(async (scene, name) => (await loadProfile()).selectProfile(scene, name)),
	});
	pi.registerCommand("agent-check", {
		description: "Explain the active agent's verdict on a shell line, without running it",
		handler: handler(async (scene, line) => (await loadCheck()).checkLine(scene, line)),
	});
	pi.registerCommand("agent-new", {
		description: "Answer a few questions to create an agent",
		handler: handler(async (scene, name) => (await loadNew()).createAgent(scene, name)),
	});
	const cycle = handler(async (scene) => (await loadAgent()).cycleAgent(scene));
	pi.registerShortcut("alt+a", {
		description: "Switch to the next agent",
		handler: (ctx) => cycle("", latest?.ctx ?? ctx),
	});
}
