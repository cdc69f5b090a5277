import { expect, test } from "../support/fixtures";
import type { Player } from "../support/player";

async function midHand(player: Player): Promise<void> {
  await player.enter();
  await player.openTable({ seats: 2, bots: 1 });
  await player.dealUntilTurn();
}

async function expectTrueClock(player: Player): Promise<void> {
  const deadline = (await player.state()).table?.deadline_ms ?? 0;
  const error = async () => {
    const shown = Number(await player.page.getByRole("timer").textContent());
    return Math.abs(shown - (deadline - Date.now()) / 1000);
  };
  await expect.poll(error, { timeout: 2000 }).toBeLessThan(1.5);
}

/** Restores the network, and allows the page three seconds to be back on it. */
async function returns(player: Player): Promise<void> {
  player.network.restore();
  const isUp = () => document.querySelector(".light:not([data-line=down])");
  await player.page.waitForFunction(isUp, null, { timeout: 3000, polling: 20 });
}

test("a line that goes silent or drops mid-hand comes back to the same seat", async ({
  arrive,
}) => {
  const ana = await arrive("Ana");
  // The countdown must not depend on the device's own idea of the time.
  await ana.page.addInitScript(() => {
    const now = Date.now;
    Date.now = () => now() + 3_600_000;
  });
  await midHand(ana);
  const cards = await ana.cards();

  ana.network.silence();
  await ana.expectLine("down", 10_000);
  await ana.page.waitForRequest(/api\/poll/);
  await returns(ana);
  expect(await ana.cards()).toEqual(cards);
  await expectTrueClock(ana);

  ana.network.cut();
  await ana.expectLine("down");
  await ana.button("Fold").click();
  await expect(ana.page.getByText("No connection")).toHaveCSS("opacity", "1");
  await returns(ana);
  await expect(ana.results).toContainText(["wins"]);
  expect(await ana.cards()).toEqual(cards);
});

test("hands are played with sockets blocked, then streams too, and the line recovers", async ({
  arrive,
}) => {
  const ana = await arrive("Ana");
  ana.network.block("/ws", "refuse");
  await midHand(ana);
  await ana.expectLine("stream");
  await ana.finishHand();
  await ana.rebuyIfBroke();

  ana.network.block("/api/stream", "ignore");
  ana.network.cut();
  await ana.expectLine("down");
  await returns(ana);
  await ana.expectLine("poll");
  await ana.dealUntilTurn();
  await ana.finishHand();

  ana.network.unblock("/api/stream");
  await ana.expectLine("stream");
  ana.network.unblock("/ws");
  await ana.page.evaluate(() => window.dispatchEvent(new Event("online")));
  await ana.expectLine("socket");
});

test("a hand outlives the server being killed", async ({ arrive, casino }) => {
  const ana = await arrive("Ana");
  await midHand(ana);
  const cards = await ana.cards();

  await casino.stop("SIGKILL");
  await ana.expectLine("down");
  await casino.start();
  await ana.expectLine("socket");
  await expectTrueClock(ana);
  await ana.finishHand();
  expect(await ana.cards()).toEqual(cards);
});

test("a tab reloads for another protocol version, and only once", async ({ arrive }) => {
  const ana = await arrive("Ana");
  await ana.enter();
  let loads = 0;
  ana.page.on("load", () => loads++);

  const greeting = JSON.stringify({ type: "hello", protocol: 9999, shape: "unknown" });
  await ana.page.route(/api\/stream/, (route) =>
    route.fulfill({ contentType: "text/event-stream", body: `data: ${greeting}\n\n` }),
  );
  ana.network.block("/ws", "refuse");
  ana.network.block("/api/poll", "refuse");
  ana.network.cut();
  ana.network.restore();
  await expect(ana.page.getByText("This page is out of date.")).toBeVisible();
  expect(loads).toBe(1);

  ana.network.unblock("/ws");
  await expect(ana.wallet).toHaveText("5,000");
  await expect(ana.page.getByText("This page is out of date.")).toBeHidden();
});
