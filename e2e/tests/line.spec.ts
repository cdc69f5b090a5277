import { PageClock } from "../support/clock";
import { expect, test } from "../support/fixtures";
import type { Player } from "../support/player";

const POLL = /api\/poll/;

const light = (player: Player, which: string) => player.page.locator(`.light${which}`);

async function midHand(player: Player): Promise<void> {
  await player.enter();
  await player.fastForward();
  await player.openTable({ seats: 2, bots: 1 });
  await player.dealUntilTurn();
}

async function serverTime(player: Player): Promise<number> {
  const { messages } = await (await player.page.request.get("/api/poll")).json();
  return messages.find((message: { type: string }) => message.type === "hello").now_ms;
}

/** The countdown is read between two readings of the server's clock, and must agree with them. */
async function expectTrueClock(player: Player): Promise<void> {
  const deadline = (await player.state()).table?.deadline_ms ?? 0;
  const errorMs = async () => {
    const before = await serverTime(player);
    const implied = deadline - Number(await player.page.getByRole("timer").textContent()) * 1000;
    return Math.max(before - implied, implied - (await serverTime(player)));
  };
  await expect.poll(errorMs).toBeLessThan(1500);
}

/** Restores the network, and allows the page three seconds of its stopped clock to be back on it. */
async function returns(player: Player, clock: PageClock): Promise<void> {
  player.network.restore();
  await clock.expectWithin(3000, light(player, ":not([data-line=down])"), POLL);
  await clock.resume();
}

test("a line that goes silent or drops mid-hand comes back to the same seat", async ({
  arrive,
}) => {
  const ana = await arrive("Ana");
  const clock = await PageClock.install(ana.page);
  await midHand(ana);
  await ana.expectLine("socket");
  const cards = await ana.cards();

  await clock.stop();
  ana.network.silence();
  await clock.expectWithin(10_000, light(ana, "[data-line=down]"));
  // The worst moment for the network to return is just after a poll has gone into the silence.
  let polled = false;
  const poll = ana.page.waitForRequest(POLL).then(() => {
    polled = true;
  });
  await clock.stepUntil(async () => polled, 3000);
  await poll;
  await returns(ana, clock);
  expect(await ana.cards()).toEqual(cards);
  await expectTrueClock(ana);

  // Between two polls, a page whose clock is stopped would never find that the line is cut.
  await ana.expectLine("socket");
  await clock.stop();
  ana.network.cut();
  await ana.expectLine("down");
  await ana.button("Fold").click();
  const notice = ana.page.getByText("No connection");
  await notice.evaluate((element) => {
    for (const fadeIn of element.getAnimations()) fadeIn.finish();
  });
  await expect(notice).toHaveCSS("opacity", "1");
  // Long enough for the retries to have backed off as far as they go.
  await clock.stepUntil(async () => false, 6000, POLL);
  await returns(ana, clock);
  await expect(ana.results).toContainText(["wins"]);
  expect(await ana.cards()).toEqual(cards);
});

test("hands are played with sockets blocked, then streams too, and the line recovers", async ({
  arrive,
}) => {
  const ana = await arrive("Ana");
  const clock = await PageClock.install(ana.page);
  ana.network.block("/ws", "refuse");
  await midHand(ana);
  await ana.expectLine("stream");
  await ana.finishHand();
  await ana.rebuyIfBroke();

  await clock.stop();
  ana.network.block("/api/stream", "ignore");
  ana.network.cut();
  await ana.expectLine("down");
  await returns(ana, clock);
  await ana.expectLine("poll");
  await ana.dealUntilTurn();
  await ana.finishHand();

  await clock.stop();
  ana.network.unblock("/api/stream");
  await clock.expectWithin(30_000, light(ana, "[data-line=stream]"), /api\/(poll|stream)/);
  await clock.resume();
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
