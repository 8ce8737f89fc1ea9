import { AGENTS, helper, openWorld, wouldRun } from "../../../test/rig/index.ts";

export const careful = {
	description: "Takes no risks",
	model: "lab/large",
	thinkingLevel: "high",
	systemPrompt: "CAREFUL_TEXT",
	excludeTools: ["Write"],
	permissions: { bash: { deny: ["git push*"] } },
};

export const scout = { model: "lab/small", systemPrompt: "SCOUT_TEXT", tools: ["read", "grep"] };

export const as = (name: string, env?: object) => ({ env: { PI_AGENT: name, ...env } });

/** pi-agents with `careful` and `scout`. No tool call is executed. */
export const openAgents = (files?: Record<string, string | object>) =>
	openWorld([AGENTS as string, helper("controls"), helper("dry-run")], {
		"agent/agents.json": { careful, scout },
		...files,
	});

/** Whether the prompt, the tools and the shell rules are those of `careful`. Throws if they disagree. */
export async function isCareful(pi: Parameters<typeof wouldRun>[0]): Promise<boolean> {
	const request = await pi.say("hi");
	if (!request) throw new Error(`Nothing was sent: ${pi.told}`);
	const signs = [
		request.system.includes("CAREFUL_TEXT"),
		!request.tools.includes("write"),
		!(await wouldRun(pi, "bash", { command: "git push" })),
	];
	if (new Set(signs).size > 1) throw new Error(`Prompt, tools and rules disagree: ${signs}`);
	return signs.includes(true);
}
