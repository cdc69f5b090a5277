import type { Page } from "@playwright/test";
import { expect, guests, PHONE, test } from "../support/fixtures";
import { fillTable, LONG_NAMES, toAct } from "../support/full-table";
import type { Player } from "../support/player";
import { workDone } from "../support/work";

const REST_MS = 10_000;
const HANDS = 3;
/** So that a deal is timed apart from the ten arrivals or top-ups before it. */
const BETWEEN_HANDS_MS = 3000;
/** A frame that takes longer than one and a half of the screen's has been missed. */
const MISSED_MS = 25;

test("a page at rest does no work", async ({ arrive }) => {
  const ana = await arrive("Ana");
  const { page } = ana;
  await ana.enter();
  const plan = { data: { game: "holdem", tier: "low" } };
  const night = await (await page.request.post("/api/nights", plan)).json();
  const pages = ["/", `/night/${night.id}`, "/play/slots", "/play/crash"];
  pages.push(await ana.sit({ game: "holdem", tier: "low", buyin: 1000, seats: 6, bots: 5 }));
  for (const path of pages) {
    await page.goto(path);
    await page.getByRole("button").first().waitFor();
    // The sign's lights run for a few seconds, and the list of people takes two to have this one.
    await page.waitForTimeout(5000);
    const work = await workDone(page, () => page.waitForTimeout(REST_MS));
    console.log(`${path}: ${JSON.stringify(work)} in ${REST_MS} ms`);
    expect.soft(work, path).toMatchObject({ restyles: 0, layouts: 0 });
  }
});

/** The frames drawn in each second on average, the share that were missed, and the longest. */
async function frames(page: Page, during: () => Promise<unknown>) {
  const times = await page.evaluateHandle(() => {
    const times: number[] = [];
    const note = (time: number) => {
      times.push(time);
      if (times[0] !== -1) requestAnimationFrame(note);
    };
    requestAnimationFrame(note);
    return times;
  });
  await during();
  const seen = await times.evaluate((times) => times.splice(0, times.length, -1));
  const gaps = seen.slice(1).map((time, at) => time - (seen[at] ?? 0));
  return {
    rate: Math.round((1000 * gaps.length) / gaps.reduce((sum, gap) => sum + gap)),
    missed: gaps.filter((gap) => gap > MISSED_MS).length,
    longestMs: Math.round(Math.max(...gaps)),
  };
}

test("a deal and a showdown at a full table hold 50 frames a second", async ({ arrive }) => {
  test.setTimeout(400_000);
  const players = [await arrive("Ana", PHONE), ...(await guests(arrive, LONG_NAMES.slice(1)))];
  const [ana] = players as [Player];
  const { page } = ana;
  await ana.signIn();
  await fillTable(players, { game: "holdem", tier: "low" }, () => 500);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  const shows = (selector: string) =>
    page.waitForFunction((it) => document.querySelector(it), selector, {
      polling: 250,
      timeout: 90_000,
    });

  const rates: Record<string, number[]> = { deal: [], showdown: [] };
  for (let hand = 0; hand < HANDS; hand++) {
    await page.waitForTimeout(BETWEEN_HANDS_MS);
    const deal = await frames(page, async () => {
      await ana.tryMove("holdem", { kind: "deal" });
      await shows(".clock");
    });
    for (let moves = 1; moves < players.length; moves++) {
      const next = await toAct(players);
      if (!(await next?.tryMove("holdem", { kind: "shove" })))
        await next?.tryMove("holdem", { kind: "call" });
    }
    await shows(".clock");
    const last = await toAct(players);
    const showdown = await frames(page, async () => {
      if (!(await last?.tryMove("holdem", { kind: "shove" })))
        await last?.tryMove("holdem", { kind: "call" });
      await shows(".dock-note.whole");
      await shows(".arena:not(:has(.moment))");
    });
    console.log(`deal: ${JSON.stringify(deal)}; showdown: ${JSON.stringify(showdown)}`);
    rates.deal?.push(deal.rate);
    rates.showdown?.push(showdown.rate);
    for (const player of players) await player.tryMove("holdem", { kind: "topup", amount: 500 });
  }
  for (const [part, seen] of Object.entries(rates)) {
    expect.soft(seen.sort((a, b) => a - b)[HANDS >> 1], part).toBeGreaterThanOrEqual(50);
  }
});
