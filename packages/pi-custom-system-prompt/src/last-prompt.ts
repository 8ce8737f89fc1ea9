import type { ExtensionContext } from "@earendil-works/pi-coding-agent";
import { handOver } from "@pi-rolekit/shared/host";

const last = () => handOver<{ session?: string; prompt?: string }>("system-prompt:last", () => ({}));

/** Call it while a request is under way: afterwards pi 1.x answers with its own prompt only. */
export function rememberPrompt(ctx: ExtensionContext): void {
	Object.assign(last(), { session: ctx.sessionManager.getSessionId(), prompt: ctx.getSystemPrompt() });
}

export function lastPrompt(ctx: ExtensionContext): string | undefined {
	return last().session === ctx.sessionManager.getSessionId() ? last().prompt : undefined;
}
