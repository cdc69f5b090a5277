import { inspect } from "../support/checks";
import { expect, guests, SMALL_PHONE, test } from "../support/fixtures";
import { illegible } from "../support/legibility";
import { takeLink } from "../support/night";
import type { Player } from "../support/player";
import { UnoPlayer, type UnoView } from "../support/uno";

const NAMES = ["Ana", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Henrietta", "Io", "Jo"];

type Turn = (player: UnoPlayer, view: UnoView) => Promise<void>;

const playOn: Turn = (player, view) => player.moveQuickly(view, true);

/** Plays past the pages, from one hand into the next, until the first player's view is `done`. */
async function playUntil(
  players: Player[],
  done: (view: UnoView) => boolean,
  turn = playOn,
): Promise<UnoView> {
  const all = players.map((player) => new UnoPlayer(player));
  const [first] = all as [UnoPlayer];
  for (;;) {
    const { view } = await first.table();
    if (done(view)) return view;
    const next = all.find(
      ({ player }) => view.turn !== null && player.name === view.seats[view.turn]?.name,
    );
    if (next) await turn(next, (await next.table()).view);
    else await first.send({ kind: "deal" });
  }
}

async function sitAll(players: Player[], night: string): Promise<void> {
  for (const { page } of players)
    await expect(await page.request.post(`/api/nights/${night}/sit`)).toBeOK();
}

/** The first of them hosts, and has the table's page open. */
async function startNight(players: Player[], rules: object): Promise<void> {
  const [host] = players as [Player];
  const data = { game: "uno", seats: players.length, rules };
  const { id } = await (await host.page.request.post("/api/nights", { data })).json();
  await sitAll(players, id);
  await host.page.request.post(`/api/nights/${id}/host`, { data: { kind: "start" } });
  await host.page.goto(`/table/${(await host.state()).table?.id}`);
  await expect(host.page.locator(".yours .stack")).toHaveText("0 pts");
  await host.fastForward();
}

test("eight play Family rules to the total, and then a rematch", async ({ arrive }) => {
  test.setTimeout(240_000);
  const ana = await arrive("Ana", SMALL_PHONE);
  const { page } = ana;
  await ana.enter();
  await ana.button(/^Host a night/).click();
  await page.getByRole("radio", { name: "UNO" }).check();
  await expect(page.getByRole("radio", { name: "Family" })).toBeChecked();
  await page.getByLabel("First to").fill("150");
  await inspect(page, "uno-night-form");
  await ana.button("Make the link").click();
  const path = await takeLink(ana);
  await ana.button("Sit down early").click();
  await ana.button("Sit down").click();
  await expect(page.locator(".yours .stack")).toHaveText("0 pts");
  const players = [ana, ...(await guests(arrive, NAMES.slice(1, 8)))];
  await sitAll(players.slice(1), path.split("/").pop() ?? "");
  await ana.fastForward();
  await ana.button("Rules in force").click();
  await expect(page.getByLabel("At this table")).toContainText(/twin.*150/s);
  await ana.sheetButton("Close").click();
  await ana.button("Start now").click();

  const end = await playUntil(players, (view) => view.game_over);
  const best = Math.max(...end.seats.map((seat) => seat.score));
  expect(best).toBeGreaterThanOrEqual(150);
  const sheet = page.getByLabel("Score sheet");
  await expect(ana.button("Rematch")).toBeVisible({ timeout: 30_000 });
  await expect(sheet.getByRole("row")).toHaveCount(9);
  await expect(sheet.getByRole("row").nth(1)).toContainText(end.winner_name ?? "");
  await inspect(page, "uno-score-sheet");
  await ana.button("Put it away").click();
  const winner = ana.seatOf(end.winner_name ?? "").locator(".stack");
  await expect(winner).toHaveText(`${best} pts`);

  await ana.button("Table menu").click();
  await ana.link("Replay last hand").click();
  await ana.button("Next").click();
  await expect(new UnoPlayer(ana).held).not.toHaveCount(0);
  await ana.button("End").click();
  await expect(sheet).toBeVisible();
  await ana.link("Back to your table").click();
  await ana.button("Rematch").click();
  await expect(winner).toHaveText("0 pts");

  await ana.button("Ledger").click();
  await expect(page.getByRole("dialog").getByRole("row").nth(1)).toContainText(
    `${end.winner_name}1`,
  );
});

test("ten seats and 24 cards can be read on a small phone, and sorted", async ({ arrive }) => {
  test.setTimeout(240_000);
  const players = await guests(arrive, NAMES);
  const [ana] = players as [Player];
  await startNight(players, { play_to: 100_000 });
  // Ana only draws, and nobody else goes out.
  const hoard: Turn = async (player, view) => {
    if (player.player !== ana && view.hand.length > 2) return playOn(player, view);
    await player.send({ kind: view.phase === "drawn" ? "pass" : "draw" });
  };
  const { hand } = await playUntil(
    players,
    (view) => view.hand.length >= 24 && view.turn === view.your_seat,
    hoard,
  );
  const { held } = new UnoPlayer(ana);
  await expect(ana.page.locator(".your-turn")).toBeVisible({ timeout: 30_000 });
  await expect(held).toHaveCount(hand.length);
  await expect(ana.page.locator(".yours .uno-count")).toHaveText(String(hand.length));

  const names = () => held.getByRole("img").evaluateAll((all) => all.map((card) => card.ariaLabel));
  const byColour = await names();
  await ana.button("Sort by number").click();
  await expect.poll(names).not.toEqual(byColour);
  expect((await names()).sort()).toEqual(byColour.sort());
  for (const [width, height] of [
    [640, 360],
    [568, 320],
    [360, 640],
  ] as const) {
    await ana.page.setViewportSize({ width, height });
    expect(await ana.page.evaluate(illegible), `${width} by ${height}`).toEqual([]);
    if (process.env.SHOTS)
      await ana.page.screenshot({ path: `${process.env.SHOTS}/uno-ten-${width}.png` });
  }
  if (hand.length === 24) await inspect(ana.page, "uno-ten");
});

test("a jump and a catch are made out of turn, and a challenger sees the hand", async ({
  arrive,
}) => {
  test.setTimeout(240_000);
  const players = await guests(arrive, NAMES.slice(0, 3));
  const [ana, bo] = players as [Player, Player];
  const seat = new UnoPlayer(ana);
  await startNight(players, {
    play_to: 100_000,
    jump_in: true,
    challenge: true,
    catch_any_time: true,
  });
  await seat.listen();
  const isWaiting = (view: UnoView) => view.turn !== null && view.turn !== view.your_seat;

  await playUntil(players, (view) => isWaiting(view) && view.jumpable.length > 0);
  await expect(ana.page.getByText("Tap it to jump in")).toBeVisible({ timeout: 30_000 });
  await seat.held
    .and(ana.page.locator(".lit"))
    .first()
    .click({ position: { x: 22, y: 22 } });
  await expect.poll(() => seat.hasHeard(/You jump/)).toBe(true);

  const silently: Turn = (player, view) => player.moveQuickly(view, player.player !== bo);
  await playUntil(players, (view) => isWaiting(view) && view.catchable.length > 0, silently);
  await ana.button("Catch Bo").click({ timeout: 30_000 });
  await expect.poll(() => seat.hasHeard(/You catch Bo/)).toBe(true);

  await playUntil(players, (view) => view.legal.includes("challenge"));
  await ana.button("Challenge").click({ timeout: 30_000 });
  await expect(ana.page.getByLabel("The challenged hand").getByRole("img").first()).toBeVisible();
  await inspect(ana.page, "uno-challenged");
});

test("a deal is still verified after new rules have changed the deck", async ({ arrive }) => {
  const players = await guests(arrive, NAMES.slice(0, 2));
  const [ana] = players as [Player];
  const data = { game: "uno", seats: 2, rules: { play_to: 1 } };
  const { id } = await (await ana.page.request.post("/api/nights", { data })).json();
  await sitAll(players, id);
  const host = (data: object) => ana.page.request.post(`/api/nights/${id}/host`, { data });
  const version = async () => (await ana.state()).table?.version ?? 0;

  // Each of the page's seeds is a step, and so is the change of rules.
  const seated = await version();
  await ana.page.goto(`/table/${(await ana.state()).table?.id}`);
  await expect.poll(version).toBeGreaterThan(seated);
  const seeded = await version();
  await host({ kind: "change", rules: { play_to: 1, no_mercy: true } });
  await expect.poll(version).toBeGreaterThan(seeded + 1);
  await ana.fastForward();
  await ana.button("Start now").click();
  await playUntil(players, (view) => view.game_over);
  await expect(ana.button("Rematch")).toBeVisible({ timeout: 30_000 });
  await ana.choose("Check last deal");
  await expect(ana.page.getByRole("dialog").getByRole("status")).toContainText(/^Verified/);
});
