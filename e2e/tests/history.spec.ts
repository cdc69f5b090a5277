import { DESKTOP, expect, SMALL_PHONE, test } from "../support/fixtures";

test("a hand is verified, fails once tampered with, and is replayed as it was seen", async ({
  arrive,
}) => {
  const [ana, ben] = [await arrive("Ana", SMALL_PHONE), await arrive("Ben", DESKTOP)];
  await ana.enter();
  await ben.accept(await ana.openTable({ seats: 2, bots: 0 }), "1000");
  const [anas, bens] = [await ana.cards(), await ben.cards()];
  await ana.choose("Pause");
  await ben.button("Fold").click();
  await ana.button("Show cards").click();
  await expect(ben.page.locator(".hole .face")).toHaveCount(4);

  const verdict = ben.page.getByRole("dialog").getByRole("status");
  await ben.choose("Check last deal");
  await expect(verdict).toContainText("Verified.");
  await ben.button("Close").click();
  await ben.page.route("**/proof", async (route) => {
    const proof = await (await route.fetch()).json();
    proof.cards[0].card = bens[0];
    await route.fulfill({ json: proof });
  });
  await ben.choose("Check last deal");
  await expect(verdict).toContainText("Not verified.");

  await ana.page.goto("/history");
  await expect(ana.page.locator(".plays .net")).toHaveText(["+5"]);
  await expect(
    ana.page.getByText("Over your last play it went from 5,000 to 5,005."),
  ).toBeVisible();
  await ana.page.getByRole("link", { name: "Replay hand 1" }).click();
  await expect(ana.note).toContainText("Hand 1. You hold");
  await ana.button("Next").click();
  await expect(ana.note).toHaveText("Ben posts a blind of 5.");
  await ana.page.keyboard.press("End");
  await expect(ana.results).toHaveText(["You win 10."]);
  expect(await ana.cards()).toEqual(anas);
  await expect(ana.page.locator(".face")).toHaveCount(2);

  await ana.page.goto("/leaderboard");
  const allTime = ana.page.getByRole("region", { name: "All time" });
  await expect(allTime.locator("tbody tr")).toHaveText([/Ana.*\+5$/, /Ben.*−5$/]);
  await ana.page.getByLabel("Board").selectOption("trivia");
  await expect(allTime).toContainText("Nobody has played yet.");
  await ana.page.getByLabel("Board").selectOption("people");
  await expect(allTime.locator("tbody tr")).toHaveText([/Ana.*\+5$/, /Ben.*−5$/]);
});

test("a seed goes with its player's move, or alone if they had none to make", async ({
  arrive,
}) => {
  const [ana, ben] = [await arrive("Ana", SMALL_PHONE), await arrive("Ben", DESKTOP)];
  await ana.enter();
  await ben.accept(await ana.openTable({ seats: 2, bots: 0 }), "1000");
  await expect(ben.button("Fold")).toBeEnabled();
  const version = async () => (await ana.state()).table?.version ?? 0;
  const before = await version();
  await ben.button("Fold").click();
  await expect(ana.button("Fold")).toBeEnabled();
  // Ben's fold, Ana's seed and the deal.
  expect(await version()).toBe(before + 3);

  await ana.choose("Pause");
  await ana.button("Fold").click();
  await expect(ana.button("Show cards")).toBeVisible();
  for (const player of [ana, ben]) {
    await player.choose("Check last deal");
    const dialog = player.page.getByRole("dialog");
    await expect(dialog).toContainText("Cards opened in hand 2");
    await expect(dialog.getByRole("status")).toContainText(/^Verified/);
  }
});
