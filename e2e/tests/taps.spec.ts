import { frame, type Point } from "../support/finger";
import { expect, PHONE, test } from "../support/fixtures";
import { chips, STARTING_CHIPS } from "../support/player";
import { rightAnswer, rightPhrase } from "../support/quiz";

test("a second tap neither ends a round that has just begun, nor stakes on another", async ({
  arrive,
}) => {
  const ana = await arrive("Ana");
  const { page, finger } = ana;
  const caption = page.locator(".caption");
  await ana.enter();
  await ana.walkUpTo("Solitaire");
  const deal = await finger.aim(ana.button("Deal"));
  const rightEnd = { ...deal, x: deal.x + 100 };
  await finger.after(
    async () => {
      await finger.tap(rightEnd);
      await ana.button("Cash out 0").waitFor();
    },
    () => finger.tap(rightEnd),
  );
  await ana.button("Cash out 0").tap();
  await finger.twice(ana.button("Give it up"), () =>
    expect(caption).toContainText("You are paid 0"),
  );

  await page.goto("/play/trivia");
  await ana.button("Start the ladder").tap();
  await page.getByRole("timer").waitFor();
  await ana.button(await rightAnswer(ana)).tap();
  await finger.twice(ana.button(/^Walk away/), () => expect(caption).toContainText("You are paid"));
  const trivia = await ana.round();
  expect(trivia.payout).toBeGreaterThan(0);

  await page.goto("/play/hangman");
  await ana.button("New phrase").tap();
  await page.getByLabel("The whole phrase").fill("not this one");
  await finger.twice(ana.button("Solve"), () => expect(caption).toContainText("5 lives"));
  await expect(ana.note).toHaveText("That is not the phrase.");
  await page.getByRole("heading", { name: "Hangman" }).click();
  await page.keyboard.type("etao");
  await expect(page.locator("[data-found]")).toHaveCount(4);
  await page.getByLabel("The whole phrase").fill(await rightPhrase(ana));
  await finger.twice(ana.button("Solve"), () => expect(caption).toContainText("Solved!"));
  await finger.rest();
  const paid = trivia.payout + (await ana.round()).payout;
  await expect(ana.wallet).toHaveText(chips(STARTING_CHIPS - 150 + paid));
});

test("a cash-out that comes after the flight is not a bet on the next", async ({ arrive }) => {
  const ana = await arrive("Ana");
  await ana.enter();
  await ana.walkUpTo("Crash");
  const button = await ana.finger.aim(ana.button("Bet"));
  await ana.finger.tap(button);
  await ana.button("You are on board").waitFor();
  await ana.finger.after(
    () => expect(ana.button("Bet")).toBeVisible({ timeout: 100_000 }),
    () => ana.finger.tap(button),
  );
  await ana.finger.rest();
  expect((await ana.round()).payout).not.toBeNull();
});

test("a blackjack bet does not deal, and can be taken back and changed", async ({ arrive }) => {
  const [ana, ben] = [await arrive("Ana"), await arrive("Ben")];
  await ana.enter();
  await ben.accept(await ana.sit({ game: "blackjack", tier: "low", buyin: 1000, seats: 3 }), "500");
  const [bet, stack] = [
    ana.page.getByLabel("Bet", { exact: true }),
    ana.page.locator(".yours .stack"),
  ];
  await bet.fill("101");
  await ana.button("Bet 101").tap();
  await expect(ana.page.locator(".notice", { has: ana.button("Got it") })).toContainText(/even/);

  await bet.fill("100");
  const middle = await ana.finger.aim(ana.button("Bet 100"));
  const rightEnd = { ...middle, x: PHONE.viewport.width - 30 };
  await ana.finger.after(
    async () => {
      await ana.finger.tap(rightEnd);
      await ana.button("Deal").waitFor();
    },
    () => ana.finger.tap(rightEnd),
  );
  await expect(ana.button("Got it")).toBeHidden();
  await expect(ana.button("Close table")).toBeHidden();
  await ana.button("Take back bet").tap();
  await expect(stack).toHaveText("1,000");
  await bet.fill("20");
  await ana.button(/^Bet 20/).tap();
  await expect(stack).toHaveText("980");
  expect((await ana.state()).view?.hand_no).toBe(0);
});

test("a fold that comes after the clock does not get up", async ({ arrive }) => {
  const [ana, ben] = [await arrive("Ana"), await arrive("Ben")];
  await ana.enter();
  const table = { game: "holdem", tier: "low", buyin: 1000, seats: 2, bots: 0, turn_seconds: 10 };
  await ben.accept(await ana.sit(table), "1000");
  const fold = await ben.finger.aim(ben.button("Fold"));
  await ben.finger.after(
    () => ben.button("I’m back").waitFor(),
    () => ben.finger.tap(fold),
  );
  await ben.finger.rest();
  await expect(ben.note).toContainText(/time/);
  expect((await ben.state()).table).toMatchObject({ you: { away: true, leaving: false } });
});

test("sideways, a move in advance does not lie where a move appears", async ({ arrive }) => {
  const sideways = { ...PHONE, viewport: { width: 844, height: 390 } };
  const [ana, ben] = [await arrive("Ana", sideways), await arrive("Ben")];
  await ana.enter();
  await ben.accept(await ana.openTable({ seats: 2, bots: 0 }), "1000");
  await ana.page.getByLabel("Check / Fold").waitFor();
  const boxes = await ana.page.getByRole("group", { name: "In advance" }).boundingBox();
  await ben.button("Call 5").click();
  await ana.button("Fold").waitFor();
  await frame(ana.page);
  expect(await ana.button("Pot").getAttribute("aria-disabled")).toBeNull();
  const moves = await ana.page.locator(".dock-buttons").boundingBox();
  expect((boxes?.y ?? Number.NaN) + (boxes?.height ?? 0)).toBeLessThan(moves?.y ?? 0);
});

test("deliberate quick play is not slowed", async ({ arrive }) => {
  const ana = await arrive("Ana");
  const { page, finger } = ana;
  const tapAll = async (...names: (string | RegExp)[]) => {
    const points: Point[] = [];
    for (const name of names) points.push(await finger.aim(ana.button(name)));
    await finger.atOnce(async () => {
      for (const point of points) await finger.tap(point);
    });
  };
  await ana.enter();
  await ana.button("Open a Hold'em table").tap();
  await tapAll("More seats", "More seats", "More seats", "Fewer seats");
  await expect(page.getByRole("group", { name: "Seats" }).locator("output")).toHaveText("8");

  await page.setViewportSize({ width: 320, height: 568 });
  await page.goto("/play/roulette");
  await tapAll("straight 32", "straight 32");
  await expect(ana.button("straight 32: 10 chips")).toBeVisible();
  await ana.button("Clear").tap();
  await tapAll("red", "red", "straight 17", "Chip of 25", "red");
  await expect(ana.button("Spin for 40")).toBeVisible();

  await page.goto("/play/hangman");
  await ana.button("New phrase").tap();
  await tapAll("A", "B", "C", "D");
  await expect(page.locator("[data-found]")).toHaveText(["A", "B", "C", "D"]);
  await ana.button("Give up").tap();
  await ana.button("Show me").tap();
  await expect(page.locator(".caption")).toHaveText("You gave up");

  await page.goto("/play/solitaire");
  await ana.button("Deal").tap();
  await tapAll(...Array(5).fill("Draw from the stock of 24"));
  await expect.poll(async () => (await ana.round()).view.stock).toBe(19);
});
