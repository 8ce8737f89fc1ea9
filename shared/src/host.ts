import type { ExtensionAPI, ExtensionContext, SessionManager } from "@earendil-works/pi-coding-agent";

/** True on pi 1.x, false on pi 0.73.1. */
export function isCurrentHost(pi: ExtensionAPI): boolean {
	return "registerVirtualModel" in pi;
}

/** Whether a person is at pi's own screen. `ctx.hasUI` is also true over RPC, and pi 0.73.1 has no `ctx.mode`. */
export function isTerminal(ctx: ExtensionContext): boolean {
	return "mode" in ctx ? ctx.mode === "tui" : (ctx as ExtensionContext).hasUI && launchOption("--mode") !== "rpc";
}

/** pi-subagents starts a background child as a pi of its own. */
export function isBackgroundSubagent(): boolean {
	return process.env.PI_SUBAGENT_CHILD === "1";
}

/** The messages that the model still sees: this branch of the session, less what compaction has dropped. */
export function contextMessages({ sessionManager }: ExtensionContext) {
	// pi 0.73.1 has the older method only, and leaves it out of the read-only type.
	const build = sessionManager.buildSessionProjection ?? (sessionManager as SessionManager).buildSessionContext;
	return build.call(sessionManager).messages;
}

/** pi's own options show nowhere but on its command line. */
export function launchOptions(argv = process.argv): string[] {
	return argv.slice(2, argv.includes("--") ? argv.indexOf("--") : undefined);
}

export function launchOption(name: string, argv = process.argv): string | undefined {
	const options = launchOptions(argv);
	return options.includes(name) ? options[options.lastIndexOf(name) + 1] : undefined;
}

/** State that outlives an extension's factory, which pi runs again on every reload and session change. */
export function handOver<T>(key: string, create: () => T): T {
	const holder = globalThis as { [key: symbol]: Map<string, unknown> | undefined };
	const slot = Symbol.for("pi-rolekit");
	holder[slot] ??= new Map();
	if (!holder[slot].has(key)) holder[slot].set(key, create());
	return holder[slot].get(key) as T;
}

/** Reads a variable meant for this launch, and takes it out of the environment that pi's children inherit. */
export function takeLaunchVariable(name: string): string | undefined {
	return handOver(`env:${name}`, () => {
		const value = process.env[name]?.trim() || undefined;
		delete process.env[name];
		return value;
	});
}
