import type { Casino } from "../support/casino";
import { expect, test } from "../support/fixtures";
import type { Player } from "../support/player";

const OUTDATED = "This page is out of date.";
const TRANSPORTS = { socket: "/ws", stream: "/api/stream", poll: "/api/poll" } as const;
type Transport = keyof typeof TRANSPORTS;

const buildIn = (text: string | null) => /\/app\/(\w+)\//.exec(text ?? "")?.[1] ?? "";
const servedBuild = async (casino: Casino) => buildIn(await (await fetch(casino.url)).text());
const loadedBuild = async ({ page }: Player) =>
  buildIn(await page.locator("script[src]").getAttribute("src"));

/** Makes the server seem to be of another build, whose folder is the only one that it has. */
function disguise(player: Player, real: string, digit: string): string {
  const build = digit.repeat(real.length);
  player.network.swaps = { requests: [build, real], replies: [real, build] };
  return build;
}

/** Spoils the private subprotocol on offer, so that the server picks JSON as another build would. */
function spoilHandshake(player: Player): void {
  player.network.swaps.requests = ["Protocol: pete.", "Protocol: past."];
}

function allowOnly({ network }: Player, allowed: Transport): void {
  for (const path of Object.values(TRANSPORTS)) network.block(path, "refuse");
  network.unblock(TRANSPORTS[allowed]);
}

/** Drops every connection, as a server that restarts does. */
function drop({ network }: Player): void {
  network.cut();
  network.restore();
}

function countLoads({ page }: Player): () => number {
  let loads = 0;
  page.on("load", () => loads++);
  return () => loads;
}

test("the lobby, a spectator and a player reload for a new build, by every transport", async ({
  arrive,
  casino,
}) => {
  const real = await servedBuild(casino);
  const [ana, ben, cy] = [await arrive("Ana"), await arrive("Ben"), await arrive("Cy")];
  await ana.enter();
  await ana.fastForward();
  const invitation = await ana.openTable({ seats: 2, bots: 1 });
  await ana.dealUntilTurn();
  const cards = await ana.cards();
  await ben.page.goto(invitation);
  await cy.page.goto("/");
  const tabs = [
    { player: ana, landmark: ana.checkOrCall },
    { player: ben, landmark: ben.note.filter({ hasText: "You are watching" }) },
    { player: cy, landmark: cy.page.getByText("Ana’s table") },
  ].map((tab) => ({ ...tab, loads: countLoads(tab.player) }));
  for (const { landmark } of tabs) await expect(landmark).toBeVisible();

  const upgrade = (transport: Transport, change: (player: Player) => string) =>
    Promise.all(
      tabs.map(async ({ player, landmark, loads }) => {
        const [before, reloaded] = [loads(), player.page.waitForEvent("load")];
        allowOnly(player, transport);
        const build = change(player);
        drop(player);
        await reloaded;
        await player.expectLine(transport);
        await expect(landmark).toBeVisible();
        expect([await loadedBuild(player), loads()]).toEqual([build, before + 1]);
      }),
    );

  await test.step("another wire", () =>
    upgrade("socket", (player) => {
      spoilHandshake(player);
      player.page.once("framenavigated", () => {
        player.network.swaps = {};
      });
      return real;
    }));
  await test.step("another client, by socket", () =>
    upgrade("socket", (player) => disguise(player, real, "1")));
  // Only Ana has played, so the others have lost the chunk that speaks to the event stream.
  await test.step("by the event stream", () =>
    upgrade("stream", (player) => disguise(player, real, "2")));
  await test.step("by polling", () => upgrade("poll", (player) => disguise(player, real, "3")));

  expect(await ana.cards()).toEqual(cards);
  await ana.button("Fold").click();
  await expect(ben.results).toContainText(["wins"]);
});

test("a cache that keeps an old client gets one reload, and then a notice", async ({
  arrive,
  casino,
}) => {
  const [ana, real] = [await arrive("Ana"), await servedBuild(casino)];
  const old = disguise(ana, real, "1");
  await ana.enter();
  const loads = countLoads(ana);

  // The page and its files stay the old build's, while greetings name the new one.
  ana.network.swaps.replies = [`/app/${real}`, `/app/${old}`];
  drop(ana);
  await expect.poll(loads).toBe(1);
  await expect(ana.page.getByText(OUTDATED)).toBeVisible();
  await ana.page.waitForResponse(/api\/stream/);
  await ana.page.waitForResponse(/api\/poll/);
  await ana.page.waitForEvent("websocket");
  await expect(ana.page.getByText(OUTDATED)).toBeVisible();
  expect(loads()).toBe(1);

  ana.network.swaps = {};
  await ana.button("Reload").click();
  await expect(ana.wallet).toHaveText("5,000");
  await expect(ana.page.getByText(OUTDATED)).toBeHidden();
});

test("a socket of another wire does not loop beside a stream that works", async ({ arrive }) => {
  const ana = await arrive("Ana");
  await ana.enter();
  const loads = countLoads(ana);

  spoilHandshake(ana);
  drop(ana);
  await expect.poll(loads).toBe(1);
  await ana.expectLine("stream");
  await ana.page.evaluate(() => window.dispatchEvent(new Event("online")));
  await expect(ana.page.getByText(OUTDATED)).toBeVisible();
  await expect(ana.wallet).toHaveText("5,000");
  expect(loads()).toBe(1);
});

test("a tab reloads for another protocol version, and only once", async ({ arrive }) => {
  const ana = await arrive("Ana");
  await ana.enter();
  const loads = countLoads(ana);

  const greeting = JSON.stringify({ type: "hello", protocol: 9999, shape: "unknown" });
  await ana.page.route(/api\/stream/, (route) =>
    route.fulfill({ contentType: "text/event-stream", body: `data: ${greeting}\n\n` }),
  );
  allowOnly(ana, "stream");
  drop(ana);
  await expect.poll(loads).toBe(1);
  await expect(ana.page.getByText(OUTDATED)).toBeVisible();
  expect(loads()).toBe(1);

  ana.network.unblock("/ws");
  await expect(ana.wallet).toHaveText("5,000");
  await expect(ana.page.getByText(OUTDATED)).toBeHidden();
});
