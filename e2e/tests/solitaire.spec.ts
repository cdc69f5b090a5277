import { expect, test } from "../support/fixtures";
import { chips, type Player, STARTING_CHIPS } from "../support/player";

type Game = {
  payout: number;
  stuck: boolean;
  waste: string[];
  foundations: string[][];
  tableau: { cards: string[] }[];
};

const RANKS = "A23456789TJQK";
const height = (card: string) => RANKS.indexOf(card.charAt(0));
const isRed = (card: string) => /[dh]$/.test(card);

const game = async (player: Player): Promise<Game> => (await player.round()).view;

const goesOn = (card: string, top: string) =>
  height(top) === height(card) + 1 && isRed(top) !== isRed(card);

/** The waste's top card, with a column's top card that it goes on. */
function stackable({ waste, tableau }: Game): [string, string] | undefined {
  const card = waste.at(-1);
  const tops = tableau.flatMap((column) => column.cards.slice(-1));
  const onto = tops.find((top) => card && goesOn(card, top));
  return card && onto && height(card) > 0 ? [card, onto] : undefined;
}

test("solitaire is played by tap, drag and double tap, cashed out, and verified", async ({
  arrive,
}) => {
  test.setTimeout(300_000);
  const ana = await arrive("Ana");
  const card = (name: string) => ana.page.locator(`.sol-card:has([data-card="${name}"])`);
  const stock = ana.button(/^Draw from the stock/);
  await ana.enter();
  await ana.page.getByRole("link", { name: "Solitaire" }).click();

  let wallet = STARTING_CHIPS;
  const toTry = new Set(["tap", "drag", "double tap"]);
  // Most deals allow all three in one pass through the stock. The rest need another deck.
  while (toTry.size > 0) {
    await ana.button("Deal").tap();
    await expect(ana.wallet).toHaveText(chips(wallet - 50));
    for (let left = 24; left > 0 && toTry.size > 0; left--) {
      await stock.tap();
      await expect(ana.page.locator(".sol-stock")).toHaveText(left > 1 ? String(left - 1) : "↻");
      const now = await game(ana);
      const [top, pair] = [now.waste.at(-1) ?? "", stackable(now)];
      if (top.startsWith("A")) {
        await card(top).dblclick();
        await expect(ana.page.locator(`[data-pile^="f"] [data-card="${top}"]`)).toBeVisible();
        toTry.delete("double tap");
      } else if (pair) {
        if (toTry.delete("drag")) {
          await card(pair[0]).dragTo(card(pair[1]), { steps: 5 });
        } else {
          await card(pair[0]).tap();
          await card(pair[1]).tap();
          toTry.delete("tap");
        }
        await expect(ana.page.locator(`[data-pile^="t"] [data-card="${top}"]`)).toBeVisible();
      }
    }
    const { payout, foundations, stuck } = await game(ana);
    expect(payout).toBe(Math.floor((50 * 31 * foundations.flat().length) / 1000));
    await ana.button(`Cash out ${payout}`).tap();
    if (payout === 0 && !stuck) await ana.button("Give it up").tap();
    wallet += payout - 50;
    await expect(ana.page.locator(".caption")).toContainText(`You are paid ${payout}.`);
    await expect(ana.wallet).toHaveText(chips(wallet));
  }
  await ana.button("Verify").tap();
  await expect(ana.page.getByRole("dialog")).toContainText("Verified. The casino sealed");
});

/** Deals and draws past the page, until a column's card could go on the waste's once that is down. */
async function findChain(
  player: Player,
): Promise<{ first: string; second: string; column: number }> {
  for (;;) {
    await player.send({ action: "start", game: "solitaire", bet: 10, tier: "easy" });
    for (let left = 24; left > 0; left--) {
      const now: Game = (await player.send({ action: "play", game: "solitaire", kind: "draw" }))
        .round.view;
      const tops = now.tableau.map((column) => column.cards.at(-1) ?? "");
      const [first, onto] = stackable(now) ?? [];
      const second = tops.find((top) => first && goesOn(top, first));
      if (first && onto && second) return { first, second, column: tops.indexOf(onto) };
    }
    await player.send({ action: "abandon", game: "solitaire" });
  }
}

for (const line of ["socket", "stream"] as const) {
  test(`on a slow ${line}, a move can build on one that is still on its way`, async ({
    arrive,
  }) => {
    const ana = await arrive("Ana");
    if (line === "stream") ana.network.block("/ws", "refuse");
    await ana.enter();
    const { first, second, column } = await findChain(ana);
    await ana.walkUpTo("Solitaire");
    await ana.expectLine(line);
    const aim = (name: string) =>
      ana.finger.aim(ana.page.locator(`.sol-card:has([data-card="${name}"])`));
    const foot = await ana.finger.aim(
      ana.page.getByRole("group", { name: `Column ${column + 1}` }),
    );
    const taps = [await aim(first), foot, await aim(second), foot];

    ana.network.delayMs = 600;
    for (const point of taps) await ana.finger.tap(point);
    const built = async () => (await game(ana)).tableau[column]?.cards.slice(-2);
    await expect.poll(built).toEqual([first, second]);
  });
}
