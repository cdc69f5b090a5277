import { DESKTOP, expect, PHONE, test } from "../support/fixtures";
import { UnoPlayer } from "../support/uno";

const STILL = { reducedMotion: "reduce" } as const;

// How many hands it takes to see everything depends on the deals.
test.describe.configure({ timeout: 600_000 });

async function moveOn(watcher: UnoPlayer, from: number): Promise<void> {
  const decision = async () => (await watcher.table()).decision;
  await expect.poll(decision, { intervals: [10, 20, 50, 100] }).toBeGreaterThan(from);
}

for (const [rules, stakes] of [
  ["classic", /^Duel 25/],
  ["No Mercy", /^Duel No Mercy/],
] as const) {
  test(`two people and a bot play ${rules} UNO, with a wild, a call and a catch`, async ({
    arrive,
  }) => {
    const ana = new UnoPlayer(await arrive("Ana", { ...DESKTOP, ...STILL }));
    const ben = new UnoPlayer(await arrive("Ben", { ...PHONE, ...STILL }));
    const both = [ana, ben];
    await ana.player.enter();
    await ben.player.accept(await ana.openTable(stakes, { seats: 3, bots: 1 }), "1,000");
    for (const person of both) {
      await person.listen();
      await person.fastForward();
    }
    const someone = (words: RegExp) => both.some((person) => person.hasHeard(words));
    const [wild, call, caught] = [/^You play a wild.*naming/, /^You call UNO/, /^You catch/];

    for (;;) {
      const { view, decision } = await ana.table();
      if (view.phase !== "handover") {
        const mover = view.turn === view.your_seat ? ana : ben;
        // Until one of them has made a catch, both keep quiet, to give the other the chance.
        await mover.move((await mover.table()).view, someone(caught));
      } else if (view.winner_name && [wild, call, caught].every(someone)) {
        for (const { player } of both) {
          const wins = view.winner_name === player.name ? "You win" : `${view.winner_name} wins`;
          await expect(player.results).toContainText(wins);
        }
        break;
      } else {
        await ana.player.button("Deal").click();
      }
      await moveOn(ana, decision);
    }
  });
}

test("twenty-four cards can each be tapped with a thumb on a phone", async ({ arrive }) => {
  const ana = new UnoPlayer(await arrive("Ana", { ...PHONE, ...STILL }));
  const ben = new UnoPlayer(await arrive("Ben", { ...PHONE, ...STILL }));
  await ana.player.enter();
  await ben.player.accept(await ana.openTable(/^Duel 25/, { seats: 2, bots: 0 }), "250");
  await ana.fastForward();
  await ben.fastForward();
  await ana.player.button("Deal").click();
  await moveOn(ana, 0);
  for (;;) {
    const { view, decision } = await ana.table();
    if (view.hand.length === 24) break;
    const mover = view.turn === view.your_seat ? ana : ben;
    await mover.player.button(view.phase === "drawn" ? "Pass" : "Draw").click();
    await moveOn(ana, decision);
  }

  await expect(ana.held).toHaveCount(24);
  await expect(ben.player.seatOf("Ana").getByRole("img", { name: "24 cards" })).toBeVisible();
  const reachable = await ana.held.evaluateAll(
    (cards) =>
      cards.filter((card) => {
        const { x, y, width, height } = card.getBoundingClientRect();
        const hit = (dx: number, dy: number) =>
          card.contains(document.elementFromPoint(x + dx, y + dy));
        return width >= 44 && height >= 44 && hit(4, 4) && hit(40, 4) && hit(4, 36) && hit(40, 36);
      }).length,
  );
  expect(reachable).toBe(24);
});
