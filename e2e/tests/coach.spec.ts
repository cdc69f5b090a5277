import { inspect, smallPrint } from "../support/checks";
import { expect, PHONE, test } from "../support/fixtures";

const TINY = { upright: { width: 320, height: 568 }, sideways: { width: 568, height: 320 } };

test("a host makes the bots gentle, and the coach reviews a hand against one", async ({ arrive }) => {
  const ana = await arrive("Ana", { ...PHONE, viewport: TINY.upright });
  const { page } = ana;
  await ana.signIn();
  const table = await ana.sit({ game: "holdem", tier: "low", buyin: 1000, bots: 1 });
  await ana.choose("Table settings");
  await page.getByLabel("Gentle bots").check();
  await ana.button("Apply from the next hand").click();
  await expect(page.getByRole("dialog")).toBeHidden();
  await ana.choose("Table settings");
  await expect(page.getByLabel("Gentle bots")).toBeChecked();

  let { view } = await ana.state();
  while (view?.phase === "betting" || view?.street !== "river") {
    const stay = view && "can_check" in view && view.can_check ? "check" : "call";
    const kind = view?.phase === "betting" ? stay : "deal";
    ({ view } = await ana.send({ action: "move", game: "holdem", kind }));
  }
  await page.goto(`${table}/hand/${view.hand_no}`);

  const busy = { code: "unavailable", error: "The coach is with someone else." };
  await page.route("**/review", (route) => route.fulfill({ status: 503, json: busy }), { times: 1 });
  await ana.button("Coach").click();
  await expect(page.getByRole("dialog").getByRole("alert")).toHaveText(busy.error);
  await ana.sheetButton("Ask again").click();

  const decisions = page.locator(".coach-decision");
  await expect(decisions.first()).toContainText(/^Before the flop, you .*% of showdowns/, { timeout: 30_000 });
  await expect(decisions.last()).toContainText(/^On the river, you .*What the solver does.*your move/);
  await expect(decisions.last().locator(".face")).toHaveCount(7);
  await expect(page.getByRole("dialog")).toContainText("knows only what you could see");
  for (const [way, size] of Object.entries(TINY)) {
    await page.setViewportSize(size);
    await decisions.last().scrollIntoViewIfNeeded();
    const sheet = page.getByRole("dialog");
    expect(await sheet.evaluate((it) => it.scrollWidth - it.clientWidth)).toBe(0);
    expect(await smallPrint(sheet)).toEqual([]);
    if (process.env.SHOTS) await page.screenshot({ path: `${process.env.SHOTS}/coach-${way}.png` });
  }
  await inspect(page, "coach");

  // The review is kept, so looking again does not use up another.
  await page.route("**/review", (route) => route.abort());
  await ana.sheetButton("Close").click();
  await page.setViewportSize(TINY.upright);
  if (process.env.SHOTS) await page.screenshot({ path: `${process.env.SHOTS}/coach-button.png` });
  await ana.button("Coach").click();
  await expect(decisions.first()).toBeVisible();
});
