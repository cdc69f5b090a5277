import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test as base, DESKTOP, expect } from "../support/fixtures";
import { ReverseProxy } from "../support/proxy";

const test = base.extend<{ front: ReverseProxy }>({
  front: async ({ casino }, use) => {
    const front = await ReverseProxy.prepare();
    await casino.restartWith(`--public-url=${front.url}`, "--ingest-token=gogobees");
    await use(front);
    await front.close();
  },
});
test.use({ ignoreHTTPSErrors: true });

for (const kind of ["nginx", "caddy"] as const) {
  test(`${kind} carries a hand by socket and by stream`, async ({ arrive, casino, front }) => {
    await front[kind](casino.port);
    const device = { ...DESKTOP, baseURL: front.url, ignoreHTTPSErrors: true };
    const [ana, ben] = [await arrive("Ana", device), await arrive("Ben", device)];
    await ben.page.routeWebSocket(/\/ws/, (socket) => socket.close());
    await ana.enter();
    await ben.accept(await ana.openTable({ seats: 2, bots: 0 }), "500");
    await ana.expectLine("socket");
    await ben.expectLine("stream");
    await Promise.all([ana.cards(), ben.cards()]);
    await ana.choose("Pause");
    await Promise.all([ana, ben].map((player) => player.checkDownUntil(player.results)));
    const protocol = await ben.page.evaluate(
      () =>
        (performance.getEntriesByType("navigation")[0] as PerformanceResourceTiming)
          .nextHopProtocol,
    );
    expect(protocol).toBe("h2");
    expect(front.logs).not.toContain("deprecated");
  });

  test(`${kind} lets gogobee's largest push through`, async ({ casino, front, request }) => {
    await front[kind](casino.port);
    const data = Buffer.from('{"adventurers": []}'.padEnd(8 << 20));
    const headers = { authorization: "Bearer gogobees", "content-type": "application/json" };
    await expect(await request.post(`${front.url}/api/ingest/roster`, { data, headers })).toBeOK();
  });

  test(`${kind} logs no private link, even on an error`, async ({ casino, front, request }) => {
    await front[kind](casino.port);
    const path = "/table/q3JdT0c9xWk2";
    const options = { maxRedirects: 0, headers: { referer: front.url + path } };
    const moved = await request.get(front.plainUrl + path, options);
    expect(moved.headers().location).toMatch(new RegExp(`^https://localhost.*${path}$`));
    await expect(await request.get(front.url + path, options)).toBeOK();
    await casino.stop("SIGTERM");
    expect((await request.get(front.url + path, options)).status()).toBe(502);
    if (kind === "caddy") await expect.poll(() => front.logs).toContain("connection refused");
    expect(front.logs).not.toContain(path);
  });
}

test("nginx serves certbot's challenge on port 80", async ({ casino, front, request }) => {
  await front.nginx(casino.port);
  const challenges = ".well-known/acme-challenge";
  mkdirSync(join(front.folder, challenges), { recursive: true });
  writeFileSync(join(front.folder, challenges, "token"), "proof");
  const reply = await request.get(`${front.plainUrl}/${challenges}/token`, { maxRedirects: 0 });
  expect(await reply.text()).toBe("proof");
});
