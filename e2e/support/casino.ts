import { type ChildProcess, execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { promisify } from "node:util";

export type Clocks = { turnSeconds: number; idleSeconds: number };

export function binary(): string {
  const path = process.env.PETE_BINARY;
  if (!path) throw new Error("Set PETE_BINARY, or run these tests with ./dev e2e.");
  return path;
}

/** The real server, on loopback, with a scratch database. */
export class Casino {
  port = 0;
  /** More flags, from its next start. */
  flags: string[] = [];
  private readonly folder = mkdtempSync(join(tmpdir(), "pete-e2e-"));
  private readonly database = `--database=sqlite://${join(this.folder, "pete.db")}`;
  private server?: ChildProcess;

  constructor(private readonly clocks: Clocks) {}

  /** Starts it, on the same port if it has run before. */
  async start(): Promise<void> {
    const flags = [
      this.database,
      `--listen=127.0.0.1:${this.port}`,
      "--rate-limit=0",
      ...this.flags,
      `--turn-seconds=${this.clocks.turnSeconds}`,
      `--idle-seconds=${this.clocks.idleSeconds}`,
    ];
    const server = spawn(binary(), ["serve", ...flags], { cwd: this.folder });
    this.server = server;
    let log = "";
    server.stderr.on("data", (text) => {
      log += text;
    });
    this.port = await new Promise((resolve, reject) => {
      createInterface(server.stdout).on("line", (line) => {
        const port = /http:\/\/(?:127\.0\.0\.1|localhost):(\d+)/.exec(line)?.[1];
        if (port) resolve(Number(port));
      });
      server.on("error", reject);
      server.on("close", () =>
        reject(new Error(`The server stopped before it was ready.\n${log}`)),
      );
    });
  }

  async restartWith(...flags: string[]): Promise<void> {
    await this.stop("SIGTERM");
    this.flags = flags;
    await this.start();
  }

  get url(): string {
    return `http://127.0.0.1:${this.port}`;
  }

  /** What `pete token` prints. */
  async token(username: string): Promise<string> {
    const words = ["token", username, this.database];
    return (await promisify(execFile)(binary(), words, { cwd: this.folder })).stdout.trim();
  }

  async stop(signal: "SIGTERM" | "SIGKILL"): Promise<void> {
    if (this.server?.kill(signal)) await once(this.server, "exit");
  }

  /** Stops it for good, and throws unless the books are right. */
  async close(): Promise<void> {
    try {
      await this.stop("SIGTERM");
      await promisify(execFile)(binary(), ["audit", this.database], { cwd: this.folder });
    } finally {
      rmSync(this.folder, { recursive: true });
    }
  }
}
