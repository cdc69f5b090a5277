import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import Provider from "oidc-provider";
import type { Casino } from "./casino";

export const INGEST_TOKEN = "gogobees-token";

/** A real OpenID provider and the stand-in gogobee, both on loopback. */
export class Community {
  private readonly listener = createServer();
  private stopGogobee = () => {};

  constructor(private readonly casino: Casino) {}

  get url(): string {
    return `http://127.0.0.1:${this.casino.port}`;
  }

  /** Starts the casino under the gogobee bank. Its provider only answers after that. */
  async start(): Promise<void> {
    await once(this.listener.listen(0, "127.0.0.1"), "listening");
    const issuer = `http://127.0.0.1:${(this.listener.address() as AddressInfo).port}`;
    let serve: ReturnType<Provider["callback"]> | undefined;
    this.listener.on("request", (request, response) =>
      serve ? serve(request, response) : response.writeHead(502).end(),
    );
    this.casino.flags = [
      "--bank=gogobee",
      `--ingest-token=${INGEST_TOKEN}`,
      "--matrix-server=example.org",
      "--admins=pete",
      `--oidc-issuer=${issuer}`,
      "--oidc-client-id=casino",
      "--oidc-client-secret=shh",
    ];
    await this.casino.start();
    serve = new Provider(issuer, {
      clients: [
        { client_id: "casino", client_secret: "shh", redirect_uris: [`${this.url}/auth/callback`] },
      ],
      claims: { openid: ["sub"], profile: ["preferred_username"] },
      pkce: { required: () => true },
      findAccount: (_, sub) => ({
        accountId: sub,
        claims: () => ({ sub, preferred_username: sub }),
      }),
    }).callback();
  }

  startGogobee(): void {
    const program = process.env.PETE_STAND_IN;
    if (!program) throw new Error("Set PETE_STAND_IN, or run these tests with ./dev e2e.");
    const gogobee = spawn(program, [`--casino=${this.url}`, `--token=${INGEST_TOKEN}`]);
    this.stopGogobee = () => gogobee.kill();
  }

  close(): void {
    this.stopGogobee();
    this.listener.close();
    this.listener.closeAllConnections();
  }
}
