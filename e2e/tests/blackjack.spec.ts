import { inspect } from "../support/checks";
import { expect, test } from "../support/fixtures";
import { chips, type Player, STARTING_CHIPS } from "../support/player";

/** Declines insurance and stands, until the hand is over. */
async function playOut(player: Player): Promise<void> {
  const stand = player.page.getByRole("button", {
    name: /^(Stand|No insurance)$/,
    disabled: false,
  });
  await player.pressUntil(stand, player.page.getByRole("log").getByText(/^You (win|lose|break)/));
}

test("two people play a hand against the dealer, and verify the shoe", async ({ arrive }) => {
  const [ana, ben] = [await arrive("Ana"), await arrive("Ben")];
  await ana.enter();
  await ana.button("Open a Blackjack table").click();
  await ana.button("Open the table").click();
  await expect(ana.page.locator(".yours .stack")).toHaveText("1,000");
  await ben.accept(new URL(ana.page.url()).pathname, "500");

  await ana.page.getByLabel("Bet", { exact: true }).fill("100");
  await ana.button("Bet 100").click();
  await expect(ana.page.locator(".yours .stack")).toHaveText("900");
  await expect(ben.seatOf("Ana").locator(".bj-bet")).toHaveText("100");
  await ben.button(/^Bet 10/).click();
  await Promise.all([playOut(ana), playOut(ben)]);
  await expect(ben.page.locator(".bj-dealer .back")).toHaveCount(0);
  await expect(ben.seatOf("Ana").locator(".face")).toHaveCount(2);
  const net = ((await ana.state()).view?.stack ?? 0) - 1000;
  await expect(ben.seatOf("Ana").locator(".bj-net")).toContainText(String(Math.abs(net)));
  await inspect(ben.page, "blackjack-result");

  await ana.button("Verify").click();
  await expect(ana.page.getByRole("dialog")).toContainText("has not been revealed");
  await ana.sheetButton("Close").click();
  for (const [player, buyIn] of [
    [ben, 500],
    [ana, 1000],
  ] as const) {
    const stack = (await player.state()).view?.stack ?? 0;
    await expect(player.page.locator(".yours .stack")).toHaveText(chips(stack));
    await player.choose("Get up");
    await expect(player.note).toContainText(chips(stack));
    expect((await player.state()).chips).toBe(STARTING_CHIPS - buyIn + stack);
  }
  for (const player of [ana, ben]) {
    await player.button("Verify").click();
    await expect(player.page.getByRole("dialog")).toContainText("Verified. The casino sealed");
  }
});

test("a hand that loses to blackjack shows what its insurance paid, and an unseen shoe is not verified", async ({
  arrive,
}) => {
  const ana = await arrive("Ana");
  await ana.enter();
  const { table } = await ana.send({ action: "sit", game: "blackjack", tier: "low", buyin: 1000 });
  const move = async (kind: string, more = {}) =>
    (await ana.send({ action: "move", game: "blackjack", kind, ...more })).view;
  for (let insured = false; !insured; ) {
    await move("bet", { amount: 10 });
    let view = await move("deal");
    if (view.phase === "insurance") {
      view = await move("insure", { take: true });
      const isFromANewShoe = view.shoe.last && view.shoe.drawn > 0;
      insured = isFromANewShoe && view.seats[0].insurance_paid > 0 && view.seats[0].net === 0;
    }
    if (view.phase === "playing") view = await move("stand");
    if (view.stack < 100) await move("topup", { amount: 500 });
  }
  await ana.page.goto(`/table/${table.id}`);
  await expect(ana.page.locator(".bj-net span")).toHaveText(["Insurance pays 15", "Net 0"]);
  await inspect(ana.page, "insured");
  await ana.button("Verify").click();
  await expect(ana.page.getByRole("dialog").getByRole("status")).toContainText("nothing to check");
});
