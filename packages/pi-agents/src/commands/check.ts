import { preview } from "@pi-rolekit/shared/dialogs";
import { notify } from "@pi-rolekit/shared/notices";
import { explain, judgeCall } from "../limits/judge-call.ts";
import type { Scene } from "./register.ts";

const OUTCOMES = { allow: "would run this", ask: "would ask you first", deny: "would be refused this" };

export async function checkLine({ ctx, session }: Scene, command: string): Promise<void> {
	if (!command) throw new Error("Give a shell line to check: /agent-check git status && git push");
	await session.refresh(ctx);
	const { agent, blocked } = session.state;
	if (blocked) throw new Error(blocked);
	if (!agent) return notify(ctx, "No agent is active, so every command is allowed.");
	const { verdict, findings } = await judgeCall(agent, { toolName: "bash", input: { command } }, ctx.cwd);
	const lines = findings.map(
		(finding) => `  ${finding.verdict.padEnd(5)}  ${preview(finding.subject, 200)}: ${explain(finding)}`,
	);
	notify(ctx, [`${verdict}: the agent "${agent.name}" ${OUTCOMES[verdict]}.`, ...new Set(lines)].join("\n"));
}
