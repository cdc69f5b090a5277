import { DESKTOP, expect, PHONE, test } from "../support/fixtures";
import { UnoPlayer, type UnoView } from "../support/uno";

const STILL = { reducedMotion: "reduce" } as const;

// How many hands it takes to see everything depends on the deals.
test.describe.configure({ timeout: 600_000 });

// Each kind of move, by what the commentary says of it.
const PLAY = /^You play a (red|yellow|green|blue)/;
const DRAW = /^You draw/;
const WILD = /^You play a wild.*naming/;
const SILENCE = /^You play/;
const CALL = /^You call UNO/;
const CATCH = /^You catch/;
const FEATS = [PLAY, DRAW, WILD, SILENCE, CALL, CATCH];

function featOf(view: UnoView, calls: boolean): RegExp | undefined {
  const [index] = view.playable;
  if (view.catchable.length > 0) return CATCH;
  if (index === undefined) return DRAW;
  if (view.hand.length === 1) return undefined;
  if (view.uno_at.includes(index)) return calls ? CALL : SILENCE;
  return view.hand[index]?.wild ? WILD : PLAY;
}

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
      await person.player.fastForward();
    }
    const tapped = new Set<RegExp>();
    await ana.player.button("Deal").click();
    await moveOn(ana, 0);

    // The first move of each kind and every last card are tapped on the page. The rest are sent.
    for (;;) {
      const { view, decision } = await ana.table();
      if (view.phase === "handover") {
        if (view.winner_name && FEATS.every((feat) => tapped.has(feat))) {
          for (const person of both) {
            const you = view.winner_name === person.player.name;
            await expect(person.player.results).toContainText(
              you ? "You win" : `${view.winner_name} wins`,
            );
          }
          break;
        }
        // A full stack refuses this, and any other gets its ante back and so never runs dry.
        for (const person of both) await person.send({ kind: "topup", amount: 25 });
        await ana.send({ kind: "deal", decision });
      } else {
        const mover = view.turn === view.your_seat ? ana : ben;
        const own = mover === ana ? view : (await ben.table()).view;
        // Both keep quiet until there has been a silence and a catch, which may be of the bot.
        const calls = tapped.has(CATCH) && tapped.has(SILENCE);
        const feat = featOf(own, calls);
        if (feat && !tapped.has(feat)) {
          mover.heard.clear();
          await mover.move(own, calls);
          await expect.poll(() => mover.hasHeard(feat)).toBe(true);
          tapped.add(feat);
        } else if (own.hand.length === 1) {
          await mover.move(own, calls);
        } else {
          await mover.moveQuickly(own, calls);
        }
      }
      await moveOn(ana, decision);
    }
    await ben.player.choose("Check last deal");
    await expect(ben.player.page.getByRole("dialog")).toContainText("exactly the cards below");
  });
}

test("twenty-four cards can each be tapped with a thumb on a phone", async ({ arrive }) => {
  const ana = new UnoPlayer(await arrive("Ana", { ...PHONE, ...STILL }));
  const ben = new UnoPlayer(await arrive("Ben", { ...PHONE, ...STILL }));
  await ana.player.enter();
  await ben.player.accept(await ana.openTable(/^Duel 25/, { seats: 2, bots: 0 }), "250");
  await ana.player.fastForward();
  await ben.player.fastForward();
  await ana.player.button("Deal").click();
  await moveOn(ana, 0);
  for (let { view } = await ana.table(); view.hand.length < 24; { view } = await ana.table()) {
    const mover = view.turn === view.your_seat ? ana : ben;
    expect(await mover.send({ kind: view.phase === "drawn" ? "pass" : "draw" })).toBe(true);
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
