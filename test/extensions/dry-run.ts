// Loaded last: stops every tool call that the extensions before it let through, and echoes its input.
export default function (pi) {
	const parameters = { type: "object", properties: {}, additionalProperties: true };
	const execute = async () => ({ content: [], details: {} });
	const register = (name) =>
		pi.registerTool({
			name,
			label: name,
			description: name,
			promptSnippet: name,
			promptGuidelines: [`GUIDANCE_FOR_${name}`],
			parameters,
			execute,
		});
	for (const name of ["subagent", "notes_read", "notes_write"]) register(name);
	pi.registerCommand("add-tool", { handler: async (name) => register(name) });
	pi.on("tool_call", (event) => ({ block: true, reason: `WOULD_RUN ${JSON.stringify(event.input)}` }));
}
