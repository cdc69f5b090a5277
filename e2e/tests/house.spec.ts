import { expect, test } from "../support/fixtures";
import { chips, type Player, STARTING_CHIPS } from "../support/player";

async function verify(player: Player): Promise<void> {
  await player.button("Verify").click();
  await expect(player.page.getByRole("dialog")).toContainText("Verified. The casino sealed");
  await player.sheetButton("Close").click();
}

test("slots stop on the result, pay it, and can be verified", async ({ arrive }) => {
  const ana = await arrive("Ana");
  await ana.enter();
  await ana.walkUpTo("Slots");
  await ana.page.getByLabel("Bet", { exact: true }).fill(" 50 ");
  const hasShown = await ana.record(".readout", '[aria-label="Chips in your wallet"]');
  await ana.button("Spin").click();
  await hasShown(["Spinning…", chips(STARTING_CHIPS - 50)]);
  await expect(ana.page.locator(".readout")).toHaveText(/No win|pays/);

  const { payout, view } = await ana.round();
  const showing = await ana.page
    .locator(".reel .cell:nth-child(-n + 3)")
    .evaluateAll((cells) => cells.map((cell) => cell.getAttribute("data-symbol")));
  expect(showing).toEqual(view.reels.flat());
  await expect(ana.wallet).toHaveText(chips(STARTING_CHIPS - 50 + (payout ?? 0)));
  await verify(ana);
  await ana.button("Rules").click();
  await expect(ana.page.getByRole("dialog")).toContainText("returns 98.60%");
});

test("roulette takes chips on numbers and lines by touch", async ({ arrive }) => {
  const ana = await arrive("Ana");
  await ana.enter();
  await ana.walkUpTo("Roulette");
  const seventeen = await ana.button("straight 17").boundingBox();
  if (!seventeen) throw new Error("17 is not on the layout");
  const { x, y, width, height } = seventeen;
  await ana.button("odd").tap();
  await ana.button("Clear").tap();
  await ana.page.touchscreen.tap(x + width / 2, y + height / 2);
  await ana.page.touchscreen.tap(x + width / 2, y + height);
  await ana.page.touchscreen.tap(x + width, y + height);
  await ana.button("Chip of 25").tap();
  await ana.button("red").tap();
  await ana.button("black").tap();
  await ana.button("Undo").tap();
  await ana.button("Spin for 40").tap();
  await expect(ana.page.locator(".caption")).toHaveText(/No win|You are paid/, { timeout: 20_000 });

  const { payout, view } = await ana.round();
  expect(view.bets).toMatchObject([
    { kind: "straight", numbers: [17], amount: 5 },
    { kind: "red", amount: 25 },
    { kind: "split", numbers: [17, 20], amount: 5 },
    { kind: "corner", numbers: [17, 18, 20, 21], amount: 5 },
  ]);
  await expect(ana.page.locator(".recent li")).toHaveText([String(view.winning)]);
  await expect(ana.wallet).toHaveText(chips(STARTING_CHIPS - 40 + (payout ?? 0)));
  await verify(ana);

  // Another game takes the place of the last round, and the bets are still there to repeat.
  await ana.send({ action: "start", game: "slots", bet: 5 });
  await ana.page.reload();
  await ana.button("black").tap();
  await ana.button("Repeat").tap();
  await expect(ana.button("Spin for 65")).toBeEnabled();
});

test("two people ride one crash flight, and get out by hand and automatically", async ({
  arrive,
}) => {
  test.setTimeout(300_000);
  const [ana, ben] = [await arrive("Ana"), await arrive("Ben")];
  await ana.enter();
  await ana.walkUpTo("Crash");
  await ben.enter();
  await ben.walkUpTo("Crash");
  await ben.page.getByLabel("Cash out automatically at").fill("1,05");
  const cashOut = ana.button(/^Cash out \d/);
  const wallets = [STARTING_CHIPS, STARTING_CHIPS];
  // A flight can bust before anyone gets out, so they ride until both have.
  for (let out = 0; out < 2; ) {
    // The first bet starts the countdown, so both are made ready before it.
    for (const player of [ana, ben]) {
      await player.page.getByLabel("Bet", { exact: true }).fill("100");
      await player.button("Bet").click({ trial: true });
    }
    for (const player of [ana, ben]) await player.button("Bet").click();
    await expect(ana.page.locator(".riders bdi")).toHaveText(["Ana", "Ben"]);
    await cashOut.or(ana.page.locator(".sky.bust")).first().waitFor();
    await cashOut.click({ timeout: 5000 }).catch(() => {});
    await expect(ben.page.locator(".sky.bust")).toBeVisible({ timeout: 60_000 });
    out = 0;
    for (const [place, player] of [ana, ben].entries()) {
      await expect(player.page.locator(".caption")).toHaveText(/You got out|It bust/);
      const paid: number = (await player.round()).payout ?? 0;
      wallets[place] = (wallets[place] ?? 0) - 100 + paid;
      await expect(player.wallet).toHaveText(chips(wallets[place]));
      out += Number(paid > 0);
    }
  }
  await expect(ana.page.locator(".riders li").last()).toContainText("105 at 1.05×");
  await verify(ben);
});
