import { inspect } from "../support/checks";
import { DESKTOP, expect, guests, PHONE, SMALL_PHONE, test } from "../support/fixtures";
import { fillTable, LONG_NAMES } from "../support/full-table";
import { foldUntil, moveUntil } from "../support/night";
import type { Player } from "../support/player";

const LOW = { game: "holdem", tier: "low" };
const isOver = (player: Player) => async () => (await player.state()).view?.phase === "handover";

test("sizes, the running log, and the last hand on demand", async ({ arrive }) => {
  const players = await guests(arrive, ["Ana", "Bo"]);
  const [ana, bo] = players as [Player, Player];
  const { page } = ana;
  const asked: string[] = [];
  page.on("request", (request) => /\/hands\//.test(request.url()) && asked.push(request.url()));
  await fillTable(players, LOW, () => 1000);
  await ana.fastForward();
  await ana.button("Deal").click();
  await moveUntil([bo], ["call"], () => ana.button("3×").isVisible());
  for (const [size, button] of [
    ["2.5×", "Raise to 25"],
    ["4×", "Raise to 40"],
    ["One big blind more", "Raise to 50"],
    ["All in", "All in 1,000"],
    ["One big blind less", "Raise to 990"],
    ["3×", "Raise to 30"],
  ] as const) {
    await ana.button(size).click();
    await expect(ana.button(button)).toBeVisible();
  }
  await ana.button("Raise to 30").click();
  await moveUntil([bo], ["call"], () => ana.button("⅓").isVisible());
  for (const [size, bet] of Object.entries({ "⅓": 20, "½": 30, "⅔": 40, Pot: 60 })) {
    await ana.button(size).click();
    await expect(ana.button(`Bet ${bet}`)).toBeVisible();
  }

  await ana.button("This hand").click();
  const lines = page.getByRole("dialog").getByRole("listitem");
  const story = [
    /^Hand 1/,
    /blind of 5/,
    /blind of 10/,
    "Bo calls 5.",
    "You raise to 30.",
    "Bo calls 20.",
    /^The flop/,
  ];
  await expect(lines).toHaveText(story);
  await expect(lines.last().getByRole("img")).toHaveCount(3);
  await inspect(page, "hand-log");
  await page.reload();
  await ana.button("This hand").click();
  await expect(lines).toHaveText([/^You missed some of this hand/]);
  await ana.sheetButton("Close").click();

  await ana.button("Fold").click();
  await ana.button("Deal").waitFor();
  expect(asked).toEqual([]);
  await ana.button("Last hand").click();
  const result = "Bo wins 57. The house takes 3 in rake.";
  await expect(lines).toContainText([result, ...story, "You fold."]);
  expect(asked).toHaveLength(1);
  await inspect(page, "last-hand");
});

test("alone with bots the next hand is dealt if asked for, but not with company", async ({
  arrive,
}) => {
  const [ana, bo] = (await guests(arrive, ["Ana", "Bo"])) as [Player, Player];
  const path = await ana.sit({ ...LOW, buyin: 1000, seats: 3, bots: 1, auto_deal: false });
  await ana.fastForward();
  await ana.button("Deal").click();
  const keepDealing = ana.page.getByRole("checkbox", { name: "Keep dealing" });
  await foldUntil([ana], () => keepDealing.isVisible());
  await inspect(ana.page, "between-hands");
  await keepDealing.check();
  await foldUntil([ana], async () => ((await ana.state()).view?.hand_no ?? 0) >= 3);
  await bo.send({ action: "sit", game: "holdem", table: path.split("/").pop(), buyin: 1000 });
  await foldUntil([ana, bo], () => ana.seatOf("Bo").locator(".stack").isVisible());
  await foldUntil([ana, bo], () => ana.note.getByText("Deal when you are ready.").isVisible());
  await expect(keepDealing).toBeHidden();
});

test("chat is a bubble that covers nothing, and reactions obey a mute", async ({ arrive }) => {
  const players = [await arrive("Ana", PHONE), ...(await guests(arrive, LONG_NAMES.slice(1, 8)))];
  const [ana, bo] = players as [Player, Player];
  await ana.signIn();
  // Beside eight bets there is room for one bubble, so she has had her hint already.
  await ana.page.addInitScript(() => localStorage.setItem("pete.hinted.holdem", "true"));
  const path = await fillTable(players, LOW, () => 1000);
  await ana.fastForward();
  await ana.button("Deal").click();
  await moveUntil(players.slice(1), ["call"], () => ana.checkOrCall.isVisible());
  const bubble = ana.page.locator('.bubble[data-tone="talk"]');
  const speak = async (body: string) => {
    // The page measures it, since it is gone in a few seconds.
    const measured = ana.page.waitForFunction(() => {
      const bubble = document.querySelector('.bubble[data-tone="talk"][data-side]');
      if (!bubble) return undefined;
      for (const animation of document.getAnimations()) animation.finish();
      const own = bubble.getBoundingClientRect();
      const gap = (part: Element) => {
        const { left, right, top, bottom } = part.getBoundingClientRect();
        return Math.max(left - own.right, own.left - right, top - own.bottom, own.top - bottom);
      };
      const all = (selector: string) => [...document.querySelectorAll(selector)].map(gap);
      return {
        words: bubble.querySelector("span")?.textContent,
        visible: getComputedStyle(bubble).visibility === "visible",
        covered: all(".arena :is(.card, .plate), button").filter((gap) => gap < 0).length,
        apart: Math.min(...all('[data-seat="1"] .plate')),
      };
    });
    await bo.send({ action: "say", game: "holdem", body });
    const seen = await (await measured).jsonValue();
    expect(seen).toMatchObject({ words: body, visible: true, covered: 0 });
    await expect(bubble).toBeHidden();
    return seen?.apart;
  };
  // It gives way to the bets, and is back beside its seat once they are swept in.
  await speak("<b>Good luck</b>, all");
  const board = async () => (await ana.state()).view?.board ?? [];
  await moveUntil(players, ["check", "call"], async () => (await board()).length === 3);
  await expect(ana.page.locator(".board .card")).toHaveCount(3);
  expect(await speak("What a flop that is")).toBeLessThan(80);

  await bo.page.setViewportSize(PHONE.viewport);
  await bo.page.goto(path);
  const saw = await ana.record('[data-tone="reaction"] span');
  await bo.button("Applaud").click();
  await saw(["👏"]);
  await expect(ana.button("Chat, 2 unread")).toBeVisible();
  await ana.send({ action: "host", table: path.split("/").pop(), kind: "mute", seat: 1 });
  await expect(bo.button("Applaud")).toBeHidden();
});

test("an avatar is chosen, and the front room shows who is where", async ({ arrive }) => {
  const [ana, bo, cy] = (await guests(arrive, ["Ana", "Bo", "Cy"])) as [Player, Player, Player];
  const path = await ana.sit({ ...LOW, buyin: 1000, seats: 3, bots: 1 });
  await cy.send({ action: "sit", ...LOW, buyin: 1000, private: true });
  await bo.page.goto("/");
  const here = bo.page.getByRole("region", { name: "Who is here" }).getByRole("listitem");
  await expect(here).toHaveText([/Ana\s*Hold'em/, /Bo\s*Front room/]);
  await inspect(bo.page, "front");
  await here.getByRole("link").click();
  await expect(bo.page).toHaveURL(path);

  const face = (name: string) => bo.seatOf(name).locator(".avatar");
  await expect(bo.page.locator(".seat:has(.bot) .avatar")).toHaveCSS("--face", /^[1-6]$/);
  await expect(face("Ana")).toHaveCSS("--face", "8");
  await ana.choose("Choose your avatar");
  await expect(ana.sheetButton("Owl")).toHaveAttribute("aria-pressed", "true");
  await inspect(ana.page, "avatars");
  await ana.sheetButton("Mouse").click();
  await expect(face("Ana")).toHaveCSS("--face", "24");
});

for (const reducedMotion of ["no-preference", "reduce"] as const) {
  test(`an all-in has its moments, with motion set to ${reducedMotion}`, async ({ arrive }) => {
    const ana = await arrive("Ana", { ...SMALL_PHONE, reducedMotion });
    await ana.signIn();
    const players = [ana, ...(await guests(arrive, ["Bo"]))];
    await fillTable(players, LOW, () => 1000);
    const moments = await ana.page.evaluateHandle(() => {
      const seen: Record<string, boolean> = {};
      const note = () => {
        for (const moment of document.querySelectorAll<HTMLElement>(".moment")) {
          const moves = (it: Animation) => Number(it.effect?.getTiming().duration) > 0;
          seen[moment.dataset.moment ?? ""] ??= moment.getAnimations({ subtree: true }).some(moves);
        }
      };
      new MutationObserver(note).observe(document.body, { childList: true, subtree: true });
      return seen;
    });
    // A pot that is split knocks nobody out, and is played again.
    do {
      await ana.button("Deal").click();
      await expect.poll(isOver(ana)).toBe(false);
      await moveUntil(players, ["shove", "call"], isOver(ana));
      await ana.page
        .getByRole("region", { name: "Your moves" })
        .getByRole("button")
        .first()
        .waitFor();
      for (const player of players) await player.tryMove("holdem", { kind: "topup", amount: 1 });
    } while ((await ana.results.count()) !== 1);
    const moves = reducedMotion !== "reduce";
    await expect
      .poll(() => moments.jsonValue())
      .toEqual({ "all-in": moves, "big-pot": moves, "knock-out": moves });
    await expect(ana.page.locator(".moment")).toHaveCount(0);
  });
}

test("on the smallest phone the chat leaves every seat in sight, and many knock-outs get one banner", async ({
  arrive,
}) => {
  const ana = await arrive("Ana", { ...PHONE, viewport: { width: 320, height: 568 } });
  await ana.signIn();
  const players = [ana, ...(await guests(arrive, ["Bo", "Cy", "Di", "Ed", "Flo"]))];
  await fillTable(players, LOW, () => 1000);
  await ana.fastForward();
  await ana.button("Deal").click();
  await moveUntil(players.slice(1), ["shove", "call"], () => ana.checkOrCall.isVisible());
  await ana.button("Chat").click();
  await expect(ana.checkOrCall).toBeInViewport({ ratio: 1 });
  for (const plate of await ana.page.locator(".plate").all()) {
    await expect(plate).toBeInViewport({ ratio: 1 });
  }

  const saw = await ana.record('.spotlight:has([data-moment="knock-out"]) + .bubble');
  await moveUntil(players, ["shove", "call"], isOver(ana));
  const out = (await ana.state()).view?.seats.filter((seat) => seat.stack === 0) ?? [];
  // Once in a long while the board plays for all of them, or for all but one.
  if (out.length > 0)
    await saw([out.length > 1 ? `${out.length} knocked out` : `${out[0]?.name}Knocked out`]);
});

test("on a wide screen the chat reaches down to its reactions", async ({ arrive }) => {
  const ana = await arrive("Ana", DESKTOP);
  await ana.signIn();
  await ana.sit({ ...LOW, buyin: 1000, seats: 3, bots: 1 });
  const edge = (part: string, side: "top" | "bottom") =>
    ana.page.locator(part).evaluate((it, side) => it.getBoundingClientRect()[side], side);
  expect(await edge(".chat", "bottom")).toBeCloseTo(await edge(".reactions", "top"), 0);
});

test("the owner's name and colour are used, and no rake is no word of it", async ({
  arrive,
  casino,
}) => {
  const name = "The <Crooked> Lantern & Gentlefolk Club";
  await casino.restartWith(`--casino-name=${name}`, "--accent-colour=skyblue", "--rake-bps=0");
  const ana = await arrive("Ana", DESKTOP);
  const { page } = ana;
  await ana.enter();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(name);
  await expect(page).toHaveTitle(name);
  await expect(page.getByRole("heading", { name: "Your wallet" })).toHaveCSS(
    "color",
    "rgb(135, 206, 235)",
  );
  expect((await (await page.request.get("/manifest.webmanifest")).json()).name).toBe(name);
  await page.waitForFunction(() => [...document.fonts].some((font) => font.status === "loaded"));
  await inspect(page, "branded");

  await ana.link("How to play each game").click();
  const games = page.getByRole("navigation", { name: "Games" }).getByRole("link");
  await expect(games).toHaveCount(10);
  for (const game of await games.allTextContents()) {
    await ana.link(game).click();
    await expect(page.getByRole("heading", { name: `${game} rules` })).toBeVisible();
    await expect(page.locator(".rules")).not.toContainText(/rake/i);
  }
  await casino.restartWith();
  await page.goto("/rules/holdem");
  await expect(page.locator(".rules")).toContainText("The rake.");
});
