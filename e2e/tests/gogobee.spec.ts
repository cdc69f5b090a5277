import { inspect } from "../support/checks";
import { INGEST_TOKEN } from "../support/community";
import { expect } from "../support/fixtures";
import { buy, panel, signIn, test } from "../support/members";
import { chips } from "../support/player";

test("a member signs in, buys in, plays, cashes out and sends trouble", async ({
  arrive,
  community,
}) => {
  const ana = await arrive("Ana");
  const { page } = ana;
  const newest = panel(ana, "Your requests").getByRole("listitem").first();
  await signIn(ana, `${community.url}/cage`);
  await expect(page.getByText("gogobee has not been by lately")).toBeVisible();
  await buy(ana, 50);
  await ana.button("Cancel").click();
  await expect(newest).toContainText("You cancelled it.");

  community.startGogobee();
  await expect(page.getByText("gogobee has not been by lately")).toBeHidden();
  await expect(page.getByText("Your balance is €5,000")).toBeVisible();
  await page.getByLabel("Chips", { exact: true }).fill("6001");
  await expect(page.getByText("This would leave you €1,001 in debt")).toBeVisible();
  await inspect(page, "cage-debt");
  await ana.button("Buy 6,001 on credit").click();
  await expect(newest).toContainText("You do not have enough euros.");
  await buy(ana, 1000);
  await expect(ana.wallet).toHaveText("1,000");
  await inspect(page, "cage");

  await page.getByRole("link", { name: "Front room" }).click();
  await ana.openTable({ seats: 3, bots: 2 });
  await ana.dealUntilTurn();
  await ana.button("Fold").click();
  await ana.finishHand();
  const stack = (await ana.state()).view?.stack ?? 0;
  await ana.choose("Get up");
  await expect.poll(async () => (await ana.state()).chips).toBe(stack);

  await page.goto(`${community.url}/cage`);
  await page.getByLabel("Cash out", { exact: true }).check();
  await ana.button(`Cash out ${chips(stack)} chips`).click();
  await expect(newest).toContainText(`Paid out in euros. Your balance: €${chips(4000 + stack)}.`);
  await expect(ana.wallet).toHaveText("0");

  await page.goto(`${community.url}/adventure`);
  await expect(ana.button("Send trouble after Quill")).toHaveCount(0);
  await expect(page.getByRole("link", { name: /Isolde Marsh Yours/ })).toBeVisible();
  await expect(ana.button("Send trouble after Isolde Marsh")).toHaveCount(0);
  await ana.button("Send trouble after Brann").click();
  await expect(page.getByText("they’ll find out that it was you")).toBeVisible();
  await expect(page.getByRole("radio", { name: /Horror/ })).toBeDisabled();
  await page.getByRole("radio", { name: /Pack/ }).check();
  await page.getByLabel("Sign it").check();
  await ana.button("Send it for €320").click();
  await expect(panel(ana, "Trouble you have sent")).toContainText("Placed");
  await inspect(page, "board");
  await page.getByRole("link", { name: /Trouble is on its way to Brann/ }).click();
  await page.reload();
  await expect(page.getByRole("article")).toContainText("Price: €320");
  await inspect(page, "dispatch");

  await page.getByRole("link", { name: "The board" }).click();
  await page.getByRole("link", { name: /Isolde Marsh Yours/ }).click();
  await expect(panel(ana, "Backpack")).toContainText("Bog Iron");
  await inspect(page, "sheet");
  await ana.button("Your account").click();
  await ana.button("Sign out").click();
  await expect(panel(ana, "Backpack")).toBeHidden();
  await expect(panel(ana, "Vitals")).toContainText("48 / 72");
});

test("the board and a sheet follow each push, and show its words as text", async ({ arrive }) => {
  const visitor = await arrive("Visitor");
  const { page } = visitor;
  const name = "<img src=x> & co";
  const push = (adventurers: unknown[]) =>
    page.request.post("/api/ingest/roster", {
      headers: { authorization: `Bearer ${INGEST_TOKEN}` },
      data: { adventurers },
    });
  await page.goto("/adventure");
  await expect(page.getByText("This may be out of date")).toBeVisible();
  const crowd = Array.from({ length: 4999 }, (_, n) => ({ token: `t${n}`, name: `Hero ${n}` }));
  await push([...crowd, { token: "a/b.c", name }]);
  await expect(page.getByText("This may be out of date")).toBeHidden();
  await page.getByLabel("Find by name").fill("& CO");
  await page.getByRole("link", { name }).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(name);
  await push([{ token: "a/b.c", name, detail: { hp_current: 3, hp_max: 9 } }]);
  await expect(panel(visitor, "Vitals")).toContainText("3 / 9");
  await expect(page.locator("img")).toHaveCount(0);
  await push([]);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Not on the board");
});

test("an admin decides a request that gogobee never answered", async ({ arrive, community }) => {
  const pete = await arrive("pete");
  await signIn(pete, `${community.url}/cage`);
  await buy(pete, 75);
  await expect(pete.button("Cancel")).toBeVisible();
  const headers = { authorization: `Bearer ${INGEST_TOKEN}` };
  const [row] = await (
    await pete.page.request.get("/api/games/escrow/pending", { headers })
  ).json();
  await pete.page.request.post("/api/games/escrow/claim", { headers, data: row });
  await pete.button("Decide").click();
  await expect(pete.page.getByRole("dialog")).toContainText(row.guid);
  await expect(pete.page.getByRole("dialog")).toContainText("verdict may still come");
  await pete.button("It is there").click();
  await expect(pete.wallet).toHaveText("75");
  const data = { guid: row.guid, ok: false };
  await pete.page.request.post("/api/games/escrow/settled", { headers, data });
  await expect(panel(pete, "Contradicted verdicts")).toContainText(row.guid);
});
