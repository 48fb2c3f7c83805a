import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";

export const projectRoot = resolve(import.meta.dirname, "../..");
export const binary = join(projectRoot, "node_modules/.cache/graft");

/** A "graft serve" process on a free port. It keeps its port and its database when it is started again. */
export class Server {
  url = "http://127.0.0.1:0";
  /** The files and folders to serve from the next start on. */
  files: string[] = [];
  private process: ChildProcess | undefined;

  constructor(private readonly database: string) {}

  async start(): Promise<void> {
    const flags = ["--addr", new URL(this.url).host, "--db", this.database];
    const child = spawn(binary, ["serve", ...flags, ...this.files], { stdio: ["ignore", "pipe", "inherit"] });
    this.process = child;
    for await (const line of createInterface(child.stdout)) {
      const url = line.match(/http:\/\/\S+/)?.[0];
      if (!url) continue;
      this.url = url;
      return;
    }
    throw new Error("graft serve ended without printing its URL");
  }

  /** Ends the process at once, with no chance to save anything. */
  async kill(): Promise<void> {
    const child = this.process;
    this.process = undefined;
    if (child?.kill("SIGKILL")) await once(child, "exit");
  }

  /** Returns the text of a successful reply. */
  async request(method: string, path: string, body?: string | object): Promise<string> {
    const text = typeof body === "object" ? JSON.stringify(body) : body;
    const response = await fetch(this.url + path, { method, body: text });
    const reply = await response.text();
    if (!response.ok) throw new Error(`${method} ${path}: ${response.status} ${reply}`);
    return reply;
  }
}
