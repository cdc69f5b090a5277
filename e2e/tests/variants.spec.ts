import { inspect } from "../support/checks";
import { expect, guests, SMALL_PHONE, test } from "../support/fixtures";
import { foldUntil, moveUntil } from "../support/night";
import type { Player } from "../support/player";

const isOver = (player: Player) => async () => (await player.state()).view?.phase === "handover";
const boards = ({ page }: Player) => page.locator(".board");

/** Ana hosts a table of three that deals only when told to. Only she has its page open. */
async function homeGame(players: Player[], rules: object): Promise<string> {
  const [ana, ...others] = players as [Player, ...Player[]];
  const table = { game: "holdem", tier: "low", buyin: 500, seats: 3, bots: 0, rules };
  const path = await ana.sit(table);
  const id = path.split("/").pop();
  await ana.send({ action: "host", table: id, kind: "change", auto_deal: false });
  for (const other of others)
    await other.send({ action: "sit", game: "holdem", table: id, buyin: 500 });
  await ana.fastForward();
  return path;
}

async function tick(player: Player, name: RegExp): Promise<void> {
  await player.button("Table menu").click();
  await player.page.getByRole("checkbox", { name }).check();
  await player.sheetButton("Close").click();
}

test("hi-lo from a preset: the cards that play are marked, and a raise stops at the pot", async ({
  arrive,
}) => {
  const ana = await arrive("Ana", SMALL_PHONE);
  const { page } = ana;
  await ana.enter();
  await ana.button("Open an Omaha table").click();
  await page.getByRole("radio", { name: "Hi-lo" }).check();
  await page.getByText("Choose each rule").click();
  await expect(page.getByRole("checkbox", { name: "Pot-limit Omaha hi-lo" })).toBeChecked();
  await inspect(page, "omaha-form");
  await ana.step("Seats", 2);
  await ana.step("Bots", 0);
  await ana.button("Open the table").click();
  await expect(page.locator(".yours .stack")).toHaveText("1,000");
  const [bo] = (await guests(arrive, ["Bo"])) as [Player];
  const table = (await ana.state()).table?.id;
  await ana.send({ action: "host", table, kind: "change", auto_deal: false });
  await bo.send({ action: "sit", game: "omaha", table, buyin: 1000 });
  await ana.fastForward();

  await ana.button("Rules in force").click();
  await expect(page.getByLabel("At this table")).toContainText(
    "Half of the pot goes to the best low",
  );
  await ana.sheetButton("Close").click();

  await ana.button("Deal").click();
  await expect(page.locator(".yours .face")).toHaveCount(4);
  await bo.tryMove("omaha", { kind: "call" });
  await ana.button("Pot").click();
  await expect(ana.button("Raise to 30")).toBeEnabled();
  await expect(ana.button("All in")).toBeDisabled();

  const checkDown = (done: () => Promise<boolean>) =>
    moveUntil([ana, bo], ["check", "call"], done, "omaha");
  await checkDown(async () => (await ana.state()).view?.street === "river");
  await expect(boards(ana).locator(".face")).toHaveCount(5);
  await expect(page.locator(".yours .hole small", { hasText: "H" })).toHaveCount(2);
  await inspect(page, "omaha-hi-lo");
  await checkDown(isOver(ana));
  await expect(ana.results.first()).toContainText(/the high half|There is no low/);
});

test("a straddle, a rabbit, a bomb pot on two boards and a second run", async ({ arrive }) => {
  const players = await guests(arrive, ["Ana", "Bo", "Cy"]);
  const [ana, bo, cy] = players as [Player, Player, Player];
  const { page } = ana;
  const bomb_game = { game: "omaha5", limit: "pot", hi_lo: true };
  const extras = { straddle: true, run_twice: true, rabbit: true };
  await homeGame(players, { ...extras, bomb: 20, bomb_game, bomb_boards: 2 });
  const deal = async () => {
    await ana.button("Deal").click();
    await expect.poll(isOver(ana)).toBe(false);
  };

  // On a slow line a tick must stay while its answer is on the way.
  ana.network.delayMs = 100;
  await tick(ana, /^Straddle/);
  const straddles = async () => {
    await deal();
    if ((await ana.state()).view?.seats[0]?.bet === 20) return true;
    await foldUntil(players, isOver(ana));
    return false;
  };
  await expect.poll(straddles, { timeout: 30_000, intervals: [0] }).toBe(true);
  await expect(page.locator(".yours .bet b")).toHaveText("20");
  await foldUntil(players, isOver(ana));
  await ana.button("Rabbit").click();
  await expect(page.locator(".rabbit")).toHaveCount(5);

  await ana.choose("Make the next hand a bomb pot");
  await expect(ana.sheetButton("The next hand is a bomb pot")).toBeDisabled();
  await ana.sheetButton("Close").click();
  await expect(ana.note).toContainText(
    "a bomb pot of pot-limit five-card Omaha hi-lo on two boards",
  );
  await inspect(page, "bomb-announced");
  await deal();
  await expect(page.locator(".yours .face")).toHaveCount(5);
  await expect(boards(ana).locator(".face")).toHaveCount(6);
  await expect(page.locator(".yours .hole small", { hasText: /HL?2/ })).toHaveCount(2);
  await moveUntil([bo, cy], ["check"], () => ana.checkOrCall.isVisible());
  await inspect(page, "bomb-flop");
  await moveUntil(players, ["check"], isOver(ana));
  await expect(ana.button("Deal")).toBeVisible();
  await inspect(page, "bomb-showdown");
  await ana.button("Who won what").click();
  const shares = page.locator(".shares li");
  await expect(shares.first()).toContainText("board 1");
  await expect(shares.last()).toContainText("board 2");
  await expect(shares.first().locator(".wins")).toHaveCount(2);
  await inspect(page, "bomb-shares");
  await ana.sheetButton("Close").click();

  await tick(ana, /^Run it twice/);
  for (const other of [bo, cy]) await other.tryMove("holdem", { kind: "run_twice", on: true });
  await deal();
  await moveUntil(players, ["shove", "call"], isOver(ana));
  await expect(boards(ana)).toHaveCount(2);
  await expect(boards(ana).locator(".face")).toHaveCount(10);
  await expect(ana.results.filter({ hasText: "board 2" })).not.toHaveCount(0);

  await ana.choose("Check last deal");
  await expect(page.getByRole("dialog").getByRole("status")).toContainText(/Verified|give exactly/);
});

test("new rules that cost more wait for a guest to accept them", async ({ arrive }) => {
  const players = await guests(arrive, ["Ana", "Bo"]);
  const [ana, bo] = players as [Player, Player];
  await bo.page.goto(await homeGame(players, {}));
  await ana.choose("Table settings");
  await ana.page.getByRole("radio", { name: "Home game" }).check();
  await expect(ana.page.getByText("guests sit out until they accept")).toBeVisible();
  await ana.button("Apply from the next hand").click();

  await expect(bo.button("Accept")).toBeVisible();
  await inspect(bo.page, "costs-more");
  await bo.button("Rules").click();
  await expect(bo.page.getByLabel("At this table")).toContainText("Seven-deuce for 20");
  await bo.sheetButton("Close").click();
  await expect(ana.button("Deal")).toBeHidden();
  await bo.button("Accept").click();
  await expect(ana.button("Deal")).toBeVisible();
});
