import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { ROOT } from "../rig/hosts.ts";
import { exec } from "../rig/pack.ts";

/** Makes `folder` a git repository of the checkout's files as they are now, with nothing installed or built. */
export async function copyCheckout(folder: string): Promise<void> {
	const files = (await exec("git", ["ls-files", "-z", "--cached", "--others", "--exclude-standard"])).split("\0");
	for (const file of files.filter((name) => name && existsSync(join(ROOT, name))))
		cpSync(join(ROOT, file), join(folder, file));
	const git = (...args: string[]) => exec("git", args, folder);
	await git("init", "--initial-branch=main");
	await git("config", "user.name", "test");
	await git("config", "user.email", "test@example.invalid");
	await git("add", "--all");
	await git("commit", "--no-gpg-sign", "--message=Copy");
}

/** Serves the repositories below `folder` on loopback, and returns their base URL. */
export async function serveGit(folder: string): Promise<string> {
	// git daemon cannot say which free port it took, so it is handed each connection.
	const server = createServer((socket) => {
		const daemon = spawn("git", ["daemon", "--inetd", "--export-all", `--base-path=${folder}`]);
		socket.on("error", () => daemon.kill());
		socket.pipe(daemon.stdin).on("error", () => socket.destroy());
		daemon.stdout.pipe(socket);
	});
	await once(server.listen(0, "127.0.0.1"), "listening");
	onTestFinished(() => void server.close());
	return `git://127.0.0.1:${(server.address() as AddressInfo).port}`;
}
