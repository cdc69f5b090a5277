import { type ChildProcess, execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { type AddressInfo, connect, createServer } from "node:net";
import { tmpdir, userInfo } from "node:os";
import { join } from "node:path";
import { expect } from "@playwright/test";

const sample = (name: string) =>
  readFileSync(new URL(`../../deploy/${name}`, import.meta.url), "utf8");

async function freePort(): Promise<number> {
  const listener = createServer();
  await once(listener.listen(0, "127.0.0.1"), "listening");
  const { port } = listener.address() as AddressInfo;
  await once(listener.close(), "close");
  return port;
}

function isOpen(port: number): Promise<boolean> {
  return new Promise((resolve) => {
    const socket = connect(port, "127.0.0.1").on("error", () => resolve(false));
    socket.on("connect", () => resolve(socket.destroy().destroyed));
  });
}

/** One of the samples in `deploy/`, with its ports, files and certificate moved to scratch ones. */
export class ReverseProxy {
  readonly folder = mkdtempSync(join(tmpdir(), "pete-proxy-"));
  private program?: ChildProcess;
  private printed = "";

  private constructor(
    private readonly plainPort: number,
    private readonly securePort: number,
  ) {}

  static async prepare(): Promise<ReverseProxy> {
    const proxy = new ReverseProxy(await freePort(), await freePort());
    const request = "req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost";
    const rest = "-addext subjectAltName=DNS:localhost -keyout privkey.pem -out fullchain.pem";
    execFileSync("openssl", `${request} ${rest}`.split(" "), { cwd: proxy.folder, stdio: "pipe" });
    return proxy;
  }

  get url(): string {
    return `https://localhost:${this.securePort}`;
  }

  get plainUrl(): string {
    return `http://localhost:${this.plainPort}`;
  }

  get logs(): string {
    const files = readdirSync(this.folder).filter((name) => name.endsWith(".log"));
    return this.printed + files.map((name) => readFileSync(join(this.folder, name))).join("");
  }

  async nginx(casinoPort: number): Promise<void> {
    const program = process.env.NGINX ?? "nginx";
    let site = sample("nginx.conf");
    const version = /nginx\/([\d.]+)/.exec(String(spawnSync(program, ["-v"]).stderr))?.[1] ?? "";
    if (version.localeCompare("1.25.1", "en", { numeric: true }) < 0) {
      site = site.replace("http2 on;", "").replaceAll("443 ssl;", "443 ssl http2;");
    }
    site = site
      .replace("listen 80", `listen 127.0.0.1:${this.plainPort}`)
      .replace("listen 443", `listen 127.0.0.1:${this.securePort}`)
      .replace("[::]:80", `[::1]:${this.plainPort}`)
      .replace("[::]:443", `[::1]:${this.securePort}`)
      .replace(":8080", `:${casinoPort}`)
      .replaceAll(
        /\/etc\/letsencrypt\/live\/[^/]+|\/var\/www\/html|\/var\/log\/nginx/g,
        this.folder,
      );
    const scratch = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map(
      (kind) => `${kind}_temp_path ${kind};`,
    );
    const whole = `daemon off; user ${userInfo().username}; pid nginx.pid;
      error_log main.log warn; events {}
      http { access_log access.log; ${scratch.join(" ")}\n${site} }`;
    writeFileSync(join(this.folder, "nginx.conf"), whole);
    await this.run(program, ["-p", this.folder, "-c", "nginx.conf", "-e", "stderr"], {});
  }

  async caddy(casinoPort: number): Promise<void> {
    const options = ["admin off", "default_bind 127.0.0.1", "skip_install_trust"];
    options.push(`http_port ${this.plainPort}`, `https_port ${this.securePort}`);
    const whole = sample("Caddyfile")
      .replace("\n{\n", `\n{\n${options.join("\n")}\n`)
      .replace("\treverse_proxy", "\ttls fullchain.pem privkey.pem\n\treverse_proxy");
    writeFileSync(join(this.folder, "Caddyfile"), whole);
    await this.run("caddy", ["run"], {
      CASINO_HOST: "localhost",
      CASINO_UPSTREAM: `127.0.0.1:${casinoPort}`,
      HOME: this.folder,
    });
  }

  async close(): Promise<void> {
    if (this.program?.kill()) await once(this.program, "exit");
    rmSync(this.folder, { recursive: true });
  }

  private async run(program: string, words: string[], more: Record<string, string>): Promise<void> {
    const env = { PATH: process.env.PATH, ...more };
    this.program = spawn(program, words, { cwd: this.folder, env });
    this.program.stderr?.on("data", (text) => {
      this.printed += text;
    });
    const state = async () =>
      (await isOpen(this.securePort)) && (await isOpen(this.plainPort)) ? "open" : this.logs;
    await expect.poll(state).toBe("open");
  }
}
