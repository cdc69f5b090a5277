import { inspect } from "../support/checks";
import { expect, guests, test } from "../support/fixtures";
import { fillTable, LONG_NAMES, toAct } from "../support/full-table";
import { illegible } from "../support/legibility";
import type { Player } from "../support/player";

/** Has each move made past the page, until it is the first player's turn or the hand is over. */
async function playRound(players: Player[], game: string, ...moves: object[]): Promise<void> {
  for (let next = await toAct(players); next && next !== players[0]; next = await toAct(players)) {
    for (const move of moves) if (await next.tryMove(game, move)) break;
  }
}

for (const [title, game, seats, rules] of [
  ["holdem", "holdem", 10, {}],
  ["holdem", "holdem", 8, {}],
  ["omaha5", "omaha", 8, { game: "omaha5", limit: "no", hi_lo: true }],
] as const) {
  test(`${seats} long names at ${title} can be read, from the bets to a showdown of all`, async ({
    arrive,
  }) => {
    const players = await guests(arrive, LONG_NAMES.slice(0, seats));
    const [ana] = players as [Player];
    const { page } = ana;
    await fillTable(players, { game, tier: "25/50", rules }, (place) => 5000 - 310 * place);
    await ana.fastForward();
    await ana.button("Deal").click();
    await expect(page.locator(".yours .face").first()).toBeVisible();
    const call = [{ kind: "call" }, { kind: "check" }];
    for (const street of ["preflop", "flop"]) {
      await playRound(players, game, ...call);
      expect((await ana.state()).view?.street).toBe(street);
      expect(await ana.tryMove(game, { kind: "check" })).toBe(true);
    }
    await playRound(players, game, { kind: "raise", to: 1250 }, ...call);
    await ana.checkOrCall.waitFor();
    await expect(page.locator(".bet:not(.swept)")).toHaveCount(seats - 1);
    await inspect(page, `full-${title}-${seats}-bets`);

    await ana.button("All in").click();
    await ana.button(/^All in \d/).click();
    await expect.poll(() => toAct(players)).not.toBe(ana);
    await playRound(players, game, { kind: "call" });
    await page.reload();
    await expect(ana.button("Last hand")).toBeVisible();
    await expect(page.locator(".hole.shown")).toHaveCount(seats);
    await inspect(page, `full-${title}-${seats}-showdown`);
  });
}

for (const seats of [5, 10])
  test(`a night's blackjack for ${seats} can be read`, async ({ arrive }) => {
    const players = await guests(arrive, LONG_NAMES.slice(0, seats));
    const [ana] = players as [Player];
    const data = { game: "blackjack", tier: "high", seats, auto_deal: false };
    const night = `/api/nights/${(await (await ana.page.request.post("/api/nights", { data })).json()).id}`;
    for (const { page } of players) await expect(await page.request.post(`${night}/sit`)).toBeOK();
    await ana.page.request.post(`${night}/host`, { data: { kind: "start" } });
    await ana.page.goto(`/table/${(await ana.state()).table?.id}`);
    await expect(ana.page.locator(".plate .stack")).toHaveCount(seats);
    await ana.fastForward();
    for (const player of players) await player.tryMove("blackjack", { kind: "bet", amount: 200 });
    await ana.tryMove("blackjack", { kind: "deal" });
    await expect(ana.page.locator(".bj-hand")).toHaveCount(seats);
    while ((await ana.state()).view?.phase !== "handover") {
      for (const player of players) {
        for (const kind of ["split", "hit"]) await player.tryMove("blackjack", { kind });
        await player.tryMove("blackjack", { kind: "insure", take: true });
        await player.tryMove("blackjack", { kind: "stand" });
      }
    }
    await expect(ana.page.locator(".bj-net")).toHaveCount(seats);
    await inspect(ana.page, `full-blackjack-${seats}`);
  });

test("the check finds a text that is scaled down, and a card that is covered", async ({
  arrive,
}) => {
  const ana = await arrive("Ana");
  await ana.enter();
  await ana.sit({ game: "holdem", tier: "low", buyin: 1000, seats: 2, bots: 1 });
  await ana.fastForward();
  await ana.dealUntilTurn();
  expect(await ana.page.evaluate(illegible)).toEqual([]);
  await ana.page.locator(".pot").evaluate((pot: HTMLElement) => {
    Object.assign(pot.style, { scale: "0.5", top: "100%", marginTop: "-2em" });
  });
  const found = (await ana.page.evaluate(illegible)).join("\n");
  expect(found).toMatch(/“Pot” is \d\.\d px/);
  expect(found).toMatch(/ of (clubs|diamonds|hearts|spades) .*overlap/);
});
