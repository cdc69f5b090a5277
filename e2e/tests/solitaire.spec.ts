import { expect, test } from "../support/fixtures";
import { chips, type Player, STARTING_CHIPS } from "../support/player";

type Game = {
  payout: number;
  waste: string[];
  foundations: string[][];
  tableau: { cards: string[] }[];
};

const RANKS = "A23456789TJQK";
const height = (card: string) => RANKS.indexOf(card.charAt(0));
const isRed = (card: string) => /[dh]$/.test(card);

async function game(player: Player): Promise<Game> {
  return (await (await player.page.request.get("/api/games/table")).json()).round.view;
}

/** The waste's top card, with a column's top card that it goes on. */
function stackable({ waste, tableau }: Game): [string, string] | undefined {
  const card = waste.at(-1);
  const tops = tableau.flatMap((column) => column.cards.slice(-1));
  const onto = tops.find(
    (top) => card && height(top) === height(card) + 1 && isRed(top) !== isRed(card),
  );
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
    const { payout, foundations } = await game(ana);
    expect(payout).toBe(Math.floor((50 * 33 * foundations.flat().length) / 1000));
    await ana.button(`Cash out ${payout}`).tap();
    wallet += payout - 50;
    await expect(ana.page.locator(".caption")).toContainText(`You are paid ${payout}.`);
    await expect(ana.wallet).toHaveText(chips(wallet));
  }
  await ana.button("Verify").tap();
  await expect(ana.page.getByRole("dialog")).toContainText("Verified. The server fixed");
});
