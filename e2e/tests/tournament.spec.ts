import { Admin } from "../support/admin";
import { inspect } from "../support/checks";
import { expect, guests, SMALL_PHONE, test } from "../support/fixtures";
import { moveUntil, prompt, read, takeLink } from "../support/night";
import { chips, type Player, STARTING_CHIPS } from "../support/player";

type Entry = { name: string; table: string | null; place: number | null };

test("two tables play down to a winner, through a move and a killed server", async ({
  arrive,
  casino,
}) => {
  test.setTimeout(240_000);
  const [ana, bo] = [await arrive("Ana", SMALL_PHONE), await arrive("Bo", SMALL_PHONE)];
  const { page } = ana;
  await ana.enter();
  await ana.button("Host a tournament").click();
  await page.getByLabel("Name of the tournament").fill("The <Cup>");
  await page.getByText("Game, levels, prizes and bots").click();
  await ana.step("Seats at a table", 3);
  await page.getByLabel("Levels of late entry").fill("0");
  await page.getByLabel("Prizes, in percent").fill("75, 20");
  await ana.button("Make the link").click();
  await expect(page.getByRole("alert")).toContainText("add up to 100");
  await inspect(page, "tournament-form");
  await page.getByLabel("Prizes, in percent").fill("75, 25");
  await ana.button("Make the link").click();
  const path = await takeLink(ana);

  await bo.page.goto(path);
  await expect(bo.page.getByRole("heading", { name: "The <Cup>" })).toBeVisible();
  await bo.button("Enter").click();
  await bo.page.getByLabel("Your name").fill("Bo");
  await bo.button("Count me in").click();
  await expect(bo.page.getByText("You are in.")).toBeVisible();
  const players = [ana, bo, ...(await guests(arrive, ["Cy", "Di"]))];
  for (const guest of players.slice(2)) {
    await guest.send({ action: "register", tournament: path.split("/").pop() });
    await guest.page.goto(path);
    await expect(guest.page.getByText("You are in.")).toBeVisible();
  }
  await expect(page.getByLabel("Prizes", { exact: true })).toHaveText("1st3002nd100");
  await inspect(page, "tournament-registering");
  for (const player of players) await player.fastForward();
  await ana.button("Start now").click();
  await ana.button("Yes, start").click();
  for (const player of players) {
    await expect(player.page.locator(".standing")).toContainText(
      /1st of 4 · 2 to the money.* in \d+:\d\d/,
    );
  }
  await inspect(page, "tournament-table");
  const screen = await arrive("The television");
  await screen.page.goto(`${path}/clock`);
  await expect(screen.page.getByRole("timer")).toHaveText(/^\d+:\d\d$/);
  await inspect(screen.page, "tournament-clock");
  await screen.link("Back to the tournament").click();
  await expect(screen.page.getByLabel("Tables").getByRole("link")).toHaveCount(2);
  await inspect(screen.page, "tournament-running");

  const entries = async (): Promise<Entry[]> => (await read(ana, path)).entries;
  const named = (entry?: Entry) => players.find(({ name }) => name === entry?.name) as Player;
  const before = await entries();
  const tableOf = ({ name }: { name: string }) =>
    before.find((entry) => entry.name === name)?.table;
  const left = async () => (await read(ana, path)).left;
  const anasTable = players.filter((player) => tableOf(player) === tableOf(ana));
  await moveUntil(anasTable, ["deal", "shove", "call"], async () => (await left()) === 3);
  const loser = named((await entries()).find((entry) => entry.place === 4));
  await expect(prompt(loser)).toContainText("4th");

  const moved = async () =>
    (await entries()).find((entry) => entry.table && entry.table !== tableOf(entry));
  await moveUntil(players, ["fold"], async () => (await read(ana, path)).tables.length === 1);
  const mover = await moved();
  await expect(named(mover).page).toHaveURL(`/table/${mover?.table}`);
  await expect(prompt(named(mover))).toContainText(/moved/);
  await inspect(named(mover).page, "tournament-moved");
  await moveUntil(
    players.filter((player) => player !== named(mover)),
    ["deal", "call", "check"],
    () => named(mover).checkOrCall.isVisible(),
  );
  await inspect(named(mover).page, "tournament-turn");

  await casino.stop("SIGKILL");
  await ana.expectLine("down");
  await casino.start();
  await loser.page.goto(`/table/${mover?.table}`);
  await loser.button("Chat").click();
  await loser.page.getByLabel("Message", { exact: true }).fill("Good luck");
  await loser.button("Send").click();
  await expect(screen.page.getByLabel("Messages")).toContainText("Good luck");
  await named(mover).button("Standings").click();
  await inspect(named(mover).page, "tournament-standings");
  await named(mover).sheetButton("Make a deal").click();
  await expect(named(mover).page.getByText("Has not accepted")).toHaveCount(3);
  await named(mover).page.reload();

  await moveUntil(
    players,
    ["deal", "shove", "call"],
    async () => (await read(ana, path)).status === "finished",
  );
  const winner = named((await entries())[0]);
  await expect(prompt(winner).or(winner.page.locator(".banner"))).toContainText(/won|win/, {
    timeout: 30_000,
  });
  // The hand that decided it stays on the felt.
  await expect(winner.page.locator(".seat .face").nth(3)).toBeVisible();
  await inspect(winner.page, "tournament-won");
  await expect(screen.page.getByLabel("Podium").getByRole("listitem").first()).toHaveText(
    `${winner.name}3001`,
  );
  await inspect(screen.page, "tournament-results");
  expect((await winner.state()).chips).toBe(STARTING_CHIPS + 200);
});

test("a newcomer starts a sit-and-go against bots, gets up, and is called back", async ({
  arrive,
}) => {
  const ana = await arrive("Ana", SMALL_PHONE);
  await ana.page.goto("/");
  await ana.button("Sit-and-go with bots").click();
  await ana.page.getByRole("dialog").getByLabel("Your name").fill("Ana");
  await ana.button("Start now").click();
  await expect(ana.page.locator(".standing")).toContainText("of 6");

  await ana.choose("Fold and get up");
  await expect(ana.button("Take your seat")).toBeVisible({ timeout: 30_000 });
  await ana.page.goto("/");
  await expect(ana.wallet).toHaveText(chips(STARTING_CHIPS - 100));
  await ana.link(/^Go$/).click();
  await ana.button("Take your seat").click();
  await expect(ana.page.locator(".yours .stack")).toBeVisible();
});

test("an empty wallet is offered free chips, and can then enter", async ({ arrive, casino }) => {
  const [ana] = (await guests(arrive, ["Ana"])) as [Player];
  const plan = async (buyin: number) =>
    (await (await ana.page.request.post("/api/tournaments", { data: { buyin } })).json()).id;
  await (await Admin.of(casino)).take("Ana", STARTING_CHIPS);
  await ana.page.goto(`/tournament/${await plan(100)}`);
  await ana.button("Got it").click();
  await ana.button("Take today’s 1,000 free chips").click();
  await ana.button("Enter").click();
  await ana.button("Count me in").click();
  await expect(ana.page.getByText("You are in.")).toBeVisible();
});
