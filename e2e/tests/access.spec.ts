import { inspect, press } from "../support/checks";
import { DESKTOP, expect, test } from "../support/fixtures";
import type { Player } from "../support/player";
import { UnoPlayer } from "../support/uno";

const STILL = { ...DESKTOP, reducedMotion: "reduce" } as const;

const log = ({ page }: Player) => page.getByRole("log", { name: "Commentary" });

async function said({ page }: Player, words: RegExp): Promise<void> {
  await expect(page.getByRole("status").filter({ hasText: words }).first()).toBeAttached();
}

async function sit(player: Player, table: object): Promise<void> {
  await player.enter();
  await player.sit(table);
  await player.fastForward();
}

test("the front room, the rules and the records fit, in both themes", async ({ arrive }) => {
  const ana = await arrive("Ana", STILL);
  const { page } = ana;
  const policy = (await page.goto("/"))?.headers()["content-security-policy"];
  expect(policy).toMatch(/^default-src 'none'/);
  expect(policy).not.toMatch(/'unsafe-|\*|data:|https?:/);
  await page.getByLabel("Your name").waitFor();
  await inspect(page, "welcome");
  await ana.enter();
  const devtools = await page.context().newCDPSession(page);
  expect(await devtools.send("Page.getAppManifest")).toMatchObject({ errors: [] });
  for (const { src } of (await (await page.request.get("/manifest.webmanifest")).json()).icons) {
    expect((await page.request.get(src)).headers()["content-type"]).toBe("image/png");
  }

  await press(ana.button("Open a Hold'em table"));
  await inspect(page, "open");
  await page.keyboard.press("Escape");
  await press(ana.link("How to play each game"));
  await expect(page.getByRole("navigation", { name: "Games" }).getByRole("link")).toHaveCount(10);
  await ana.link("Slots").click();
  await expect(page.locator(".rules")).toContainText("98.60%");
  await inspect(page, "rules");

  await ana.link("Front room").click();
  await press(ana.button("Preferences"));
  await page.getByLabel("Quiet room").check();
  await page.reload();
  await expect(page.locator("html")).toHaveClass("quiet");
  await ana.wallet.waitFor();
  await inspect(page, "front-quiet");
  await ana.link("Leaderboard").click();
  await page.getByText("Nobody has played yet.").first().waitFor();
  await inspect(page, "leaders");
});

test("a room that does not load says so, and can be tried again", async ({ arrive }) => {
  const ana = await arrive("Ana");
  await ana.enter();
  await ana.page.route("**/house.chunk", (route) => route.fulfill({ status: 404 }));
  const reloaded = ana.page.waitForEvent("load");
  await ana.link("Slots").click();
  await reloaded;
  await ana.button("Try again").waitFor();
  await ana.page.unrouteAll();
  await ana.button("Try again").click();
  await expect(ana.button("Spin")).toBeVisible();
});

test("nine-seat hold'em fits, and is played by keyboard", async ({ arrive }) => {
  const ana = await arrive("Ana", STILL);
  await sit(ana, { game: "holdem", tier: "low", buyin: 1000, seats: 9, bots: 5 });
  await ana.dealUntilTurn();
  await expect(ana.page.getByRole("region", { name: "Your moves" })).toBeFocused();
  await expect(log(ana)).toContainText("Your turn.");
  await inspect(ana.page, "holdem");
  await press(ana.button("Fold"));
  await expect(log(ana)).toContainText(/wins|splits/);
  await press(ana.button("Table menu"));
  await inspect(ana.page, "menu");
  await press(ana.link("Replay last hand"));
  await press(ana.button("End"));
  await inspect(ana.page, "replay");
  await ana.page.goto("/history");
  await ana
    .link(/^Replay hand/)
    .first()
    .waitFor();
  await inspect(ana.page, "history");
});

test("UNO fits, and is played by keyboard", async ({ arrive }) => {
  const ana = await arrive("Ana", STILL);
  await sit(ana, { game: "uno", tier: "table", buyin: 1000, seats: 6, bots: 5 });
  await press(ana.button("Deal"));
  await expect(log(ana)).toContainText("Your turn.");
  await expect(ana.page.locator("[data-acts]:focus")).toBeVisible();
  await inspect(ana.page, "uno");
  const uno = new UnoPlayer(ana);
  await uno.listen();
  const { view } = await uno.table();
  const [index] = view.playable;
  await press(index === undefined ? ana.button("Draw") : uno.held.nth(index));
  if (index !== undefined && view.hand[index]?.wild) await press(ana.button(/^red$/i));
  await expect.poll(() => uno.hasHeard(/^You (play|draw)/)).toBe(true);
});

test("blackjack fits, and is played by keyboard", async ({ arrive }) => {
  const ana = await arrive("Ana", STILL);
  await sit(ana, { game: "blackjack", tier: "low", buyin: 1000, seats: 5 });
  await press(ana.button("Bet 10"));
  const stand = ana.button(/^(Stand|No insurance)$/).and(ana.page.locator(":enabled"));
  const result = log(ana).getByText(/^You (win|lose|break)/);
  await stand.or(result).first().waitFor();
  await inspect(ana.page, "blackjack");
  while (!(await result.count())) {
    await press(stand);
    await stand.or(result).first().waitFor();
  }
});

const ROUNDS: Record<string, (player: Player, look: () => Promise<void>) => Promise<void>> = {
  async Slots(ana, look) {
    await press(ana.button("Spin"));
    await said(ana, /No win|pays/);
    await expect(ana.button("Spin")).toBeFocused();
    await look();
  },
  async Roulette(ana, look) {
    await press(ana.button("All bets"));
    await ana.page.getByLabel("Kind of bet").pressSequentially("corner");
    await press(ana.button("Put 5 on it"));
    await said(ana, /^5 on corner 1, 2, 4, 5/);
    await look();
    await press(ana.button("Spin for 5"));
    await said(ana, /No win|You are paid/);
  },
  async Solitaire(ana, look) {
    await press(ana.button("Deal"));
    // All three come before the first is answered.
    await ana.button("Draw from the stock of 24").evaluate((stock: HTMLElement) => {
      for (let taps = 0; taps < 3; taps++) stock.click();
    });
    await press(ana.button("Draw from the stock of 21"));
    await said(ana, /^Waste: .* of /);
    await look();
    await press(ana.button(/^Cash out/));
    await inspect(ana.page, "confirm");
    await press(ana.button("Give it up"));
    await said(ana, /You are paid/);
  },
  async Hangman(ana, look) {
    await press(ana.button("New phrase"));
    await press(ana.button("Q"));
    await said(ana, /blank/);
    await look();
    await ana.page.keyboard.type("zxjvkwybfgpmucdlhrsnioate");
    await said(ana, /Out of lives|Solved/);
  },
  async Trivia(ana, look) {
    await press(ana.button("Start the ladder"));
    await said(ana, /^Question 1 of 12/);
    await press(ana.page.getByRole("group", { name: "Answers" }).getByRole("button"));
    await said(ana, /The answer is/);
    await look();
  },
  async Crash(ana, look) {
    await press(ana.button("Bet"));
    await said(ana, /You are in for 10/);
    await look();
  },
};

for (const [game, play] of Object.entries(ROUNDS)) {
  test(`${game} fits, and is played by keyboard`, async ({ arrive }) => {
    const ana = await arrive("Ana", STILL);
    await ana.enter();
    await press(ana.link(game));
    await play(ana, () => inspect(ana.page, game.toLowerCase()));
  });
}
