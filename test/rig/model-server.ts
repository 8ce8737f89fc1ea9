import { once } from "node:events";
import { createServer, type IncomingHttpHeaders } from "node:http";
import type { AddressInfo } from "node:net";

type Content = string | { text?: string }[] | null | undefined;

interface Body {
	model: string;
	reasoning_effort?: string;
	messages: { role: string; content: Content }[];
	tools?: { function: { name: string } }[];
}

/** What pi really sent. */
export interface ModelRequest {
	model: string;
	thinking?: string;
	/** All system messages, joined. */
	system: string;
	tools: string[];
	/** The last tool result in the conversation. */
	toolResult: string;
	body: Body;
	headers: IncomingHttpHeaders;
}

/** The models of the provider `lab`. `cached` takes system messages in mid-conversation. */
const MODELS = ["base", "small", "large", "org/nested", "coder:7b", "cached"];

/** A user message that makes the scripted model call one tool. Several, one a line, are called together. */
export const call = (tool: string, input: object) => `CALL ${JSON.stringify({ tool, input })}`;

/** An OpenAI-compatible server on loopback. It answers "ok", or makes the tool call that it was told to. */
export async function startModelServer() {
	const requests: ModelRequest[] = [];
	/** Models that answer with an error, by id. */
	const failures = new Map<string, { status: number; message: string }>();
	const server = createServer(async (request, response) => {
		const body: Body = JSON.parse(Buffer.concat(await request.toArray()).toString());
		requests.push(summarize(body, request.headers));
		const failure = MODELS.includes(body.model) ? failures.get(body.model) : { status: 400, message: "no such model" };
		if (failure) {
			response.writeHead(failure.status, { "content-type": "application/json" });
			response.end(JSON.stringify({ error: { message: failure.message } }));
			return;
		}
		const usage = { prompt_tokens: 10, completion_tokens: 1, total_tokens: 11 };
		const chunk = { id: "1", model: body.model, choices: [{ index: 0, ...answer(body) }], usage };
		response.writeHead(200, { "content-type": "text/event-stream" });
		response.end(`data: ${JSON.stringify(chunk)}\n\ndata: [DONE]\n\n`);
	});
	await once(server.listen(0, "127.0.0.1"), "listening");
	const models = MODELS.map((id) => ({
		id,
		reasoning: true,
		contextWindow: 1_000_000,
		...(id === "cached" && { compat: { supportsMidConvoSystemMessages: true } }),
	}));
	const baseUrl = `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`;
	return {
		requests,
		failures,
		modelsJson: { providers: { lab: { baseUrl, api: "openai-completions", apiKey: "none", models } } },
		close: () => server.close().closeAllConnections(),
	};
}

function answer({ messages }: Body) {
	const fresh = messages.slice(messages.findLastIndex(({ role }) => role === "assistant") + 1);
	const scripts = fresh.map(({ role, content }) => role === "user" && textOf(content).match(/(?<=^CALL ).*$/gm));
	const script = scripts.findLast(Boolean);
	if (!script) return { delta: { role: "assistant", content: "ok" }, finish_reason: "stop" };
	const toolCalls = script.map((line, index) => {
		const { tool, input } = JSON.parse(line);
		const id = `call_${messages.length}_${index}`;
		return { index, id, type: "function", function: { name: tool, arguments: JSON.stringify(input) } };
	});
	return { delta: { role: "assistant", tool_calls: toolCalls }, finish_reason: "tool_calls" };
}

function summarize(body: Body, headers: IncomingHttpHeaders): ModelRequest {
	const texts = (...roles: string[]) =>
		body.messages.filter(({ role }) => roles.includes(role)).map(({ content }) => textOf(content));
	return {
		model: body.model,
		thinking: body.reasoning_effort,
		system: texts("system", "developer").join("\n\n"),
		tools: (body.tools ?? []).map((tool) => tool.function.name),
		toolResult: texts("tool").at(-1) ?? "",
		body,
		headers,
	};
}

function textOf(content: Content): string {
	return typeof content === "string" ? content : (content ?? []).map((part) => part.text ?? "").join("");
}
