import type { Choice } from "./record.ts";

/** A model goes on acting as it did earlier in the conversation, unless it is told that its role has changed. */
export function roleChangeMessage(lastSpeaker: Choice, speaker: string | null) {
	if (lastSpeaker === undefined || lastSpeaker === speaker) return undefined;
	const past = lastSpeaker ? `The role and limits of the agent "${lastSpeaker}" no longer apply. ` : "";
	const now = speaker ? `You are now the agent "${speaker}".` : "You are no longer a named agent.";
	const content = `[Role change] ${past}${now} Go by the current system prompt and the tools that you have now.`;
	return { customType: "pi-agents:role-change", content, display: false };
}
