import { DESKTOP, expect, SMALL_PHONE, test } from "../support/fixtures";
import { BETWEEN_HANDS, chips, type Player, STARTING_CHIPS } from "../support/player";

/** The last stack that `watcher` is shown in front of `name` before the chair changes hands. */
function partingStack(watcher: Player, name: string): Promise<number> {
  return watcher.seatOf(name).evaluate(
    (seat, name) =>
      new Promise<number>((resolve) => {
        const read = () => Number(seat.querySelector(".stack")?.textContent?.replace(",", ""));
        let stack = read();
        new MutationObserver(() => {
          if (seat.querySelector("bdi")?.textContent === name) stack = read();
          else resolve(stack);
        }).observe(seat, { subtree: true, childList: true, characterData: true });
      }),
    name,
    { timeout: 0 },
  );
}

test("two people and a bot play to a showdown, and take the right chips home", async ({
  arrive,
}) => {
  // It watches two hands at their real pace.
  test.setTimeout(300_000);
  const [ana, ben] = [await arrive("Ana", DESKTOP), await arrive("Ben")];
  const both = [ana, ben];
  await ana.enter();
  await ana.openTable({ seats: 3, bots: 1 });
  await ana.button("Invite friends").click();
  const link = await ana.page.getByLabel("Invitation link").inputValue();
  await ana.button("Close").click();
  await ben.accept(new URL(link).pathname, " 750 ");

  const hands = [await ana.cards(), await ben.cards()];
  expect(new Set(hands.flat()).size).toBe(4);
  for (const [seat, player] of both.entries()) {
    await player.expectLine("socket");
    await expect(player.page.locator(".face")).toHaveCount(2);
    const { view } = await player.state();
    expect(view?.seats.flatMap((seat) => seat.cards)).toEqual(hands[seat]);
  }

  // Neither of them ever folds, so the hand must be shown down. The pause keeps it on the table.
  await ana.choose("Pause");
  await Promise.all(
    both.map(async (player) => {
      await player.checkDownUntil(player.results);
      const seen = await player.page.evaluate(() => {
        const cards = (where: string) =>
          [...document.querySelectorAll(where)].map((card) => card.getAttribute("data-card"));
        const result = document.querySelector(".results p")?.textContent;
        return {
          result,
          board: cards(".board .face"),
          shown: cards(".hole .face"),
          best: cards(".wins"),
        };
      });
      expect(seen.result).toContain(" with ");
      expect(seen.board).toHaveLength(5);
      expect(seen.shown).toEqual(expect.arrayContaining(hands.flat()));
      expect(seen.best.length).toBeGreaterThanOrEqual(5);
    }),
  );

  await ana.choose("Resume");
  const someoneIsBroke = ana.page.locator(".stack", { hasText: /^0$/ });
  const secondHand = ana.page.locator(".bar", { hasText: "Hand 2" });
  await secondHand
    .or(ana.page.locator(".room", { has: someoneIsBroke, hasText: BETWEEN_HANDS }))
    .first()
    .waitFor();
  const anaLeftWith = partingStack(ben, "Ana");
  await ana.choose("Get up");
  await Promise.all([
    ana.checkDownUntil(ana.note.filter({ hasText: "You got up" })),
    ben.checkDownUntil(
      ben.page.locator(".room", { hasNot: ben.seatOf("Ana"), hasText: BETWEEN_HANDS }),
    ),
  ]);

  const benHas = Number((await ben.page.locator(".yours .stack").innerText()).replace(",", ""));
  await ben.button("Get up").click();
  const wallets: [Player, number][] = [
    [ana, STARTING_CHIPS - 1000 + (await anaLeftWith)],
    [ben, STARTING_CHIPS - 750 + benHas],
  ];
  for (const [player, wallet] of wallets) {
    await expect(player.note).toContainText("You got up");
    await player.page.getByRole("link", { name: "Front room", exact: true }).click();
    await expect(player.wallet).toHaveText(chips(wallet));
    expect(await player.state()).toMatchObject({ chips: wallet, table: null });
  }
});

test("at nine seats on a small phone, a typed raise needs no scroll and a top-up waits its turn", async ({
  arrive,
}) => {
  const [ana, ben] = [await arrive("Ana", SMALL_PHONE), await arrive("Ben", SMALL_PHONE)];
  await ana.enter();
  await ben.accept(await ana.openTable({ seats: 9, bots: 0 }), "1,000");

  // The host has the big blind, so heads-up the guest speaks first.
  await expect(ben.button("Call 5")).toBeVisible();
  for (const control of await ben.page.locator(".dock :is(button, input), .bar .tool").all()) {
    await expect(control).toBeInViewport({ ratio: 1 });
    const box = await control.boundingBox();
    expect(Math.min(box?.width ?? 0, box?.height ?? 0)).toBeGreaterThanOrEqual(44);
  }
  const size = () => [document.documentElement.scrollWidth, document.documentElement.scrollHeight];
  expect(await ben.page.evaluate(size)).toEqual([360, 640]);

  await ben.page.getByRole("slider").press("ArrowRight");
  await expect(ben.button("Raise to 25")).toBeEnabled();
  await ben.button("Pot").click();
  await expect(ben.button("Raise to 30")).toBeEnabled();
  const amount = ben.page.getByLabel("Raise amount", { exact: true });
  await amount.fill("19");
  await expect(ben.button("Raise to 20–1,000")).toBeDisabled();
  await amount.fill(" 45 ");
  await amount.press("Enter");
  await expect(ana.button("Call 35")).toBeVisible();
  await ana.choose("Top up");
  await ana.button("Add after this hand").click();
  await expect(ana.page.getByRole("dialog")).toBeHidden();
  await ana.page.reload();
  await expect(ana.page.locator(".yours .queued")).toHaveText("+10");
  await ana.button("Table menu").click();
  await expect(ana.page.getByText("A top-up of 10 arrives when this hand ends.")).toBeVisible();
  await ana.button("Close").click();
  const [anaSaw, benSaw] = [await ana.record(".results p"), await ben.record(".results p")];
  await ana.button("Fold").click();
  await anaSaw(["Ben wins 20."]);
  await benSaw(["You win 20."]);
  await expect.poll(async () => (await ana.state()).chips).toBe(STARTING_CHIPS - 1000 - 10);
});
