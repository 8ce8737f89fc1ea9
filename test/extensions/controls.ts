// RPC mode has no /reload or /tree, and no way to start a turn without input. These stand in for them.
export default function (pi) {
	pi.registerCommand("do-reload", { handler: (_args, ctx) => ctx.reload() });
	pi.registerCommand("do-rewind", {
		// Moves to the session's nth reply, counted from 0.
		async handler(nth, ctx) {
			const replies = ctx.sessionManager.getEntries().filter((entry) => entry.message?.role === "assistant");
			await ctx.navigateTree(replies[Number(nth)].id, { summarize: false });
		},
	});
	pi.registerCommand("do-wake", {
		async handler(_args, ctx) {
			pi.sendMessage({ customType: "wake", content: "wake up", display: false }, { triggerTurn: true });
			await new Promise((done) => setTimeout(done, 100));
			await ctx.waitForIdle();
		},
	});
}
