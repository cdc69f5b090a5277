import { expect, test } from "../support/fixtures";

test("markup in a name or a message stays text, in the lobby, the seat and the chat", async ({
  arrive,
}) => {
  const markup = "<img src=x onerror=alert(1)><b>Eve";
  const [eve, ben] = [await arrive(markup), await arrive("Ben")];
  await eve.enter();
  await ben.page.goto("/");
  await eve.openTable({ seats: 3, bots: 1 });
  await ben.page.getByRole("link", { name: `${markup}’s table` }).click();
  await expect(ben.seatOf(markup).getByRole("img", { name: "host" })).toBeVisible();
  await expect(ben.note).toHaveText("You are watching.");

  await eve.button("Chat").click();
  await eve.page.getByLabel("Message", { exact: true }).fill(markup);
  await eve.button("Send").click();
  await expect(eve.page.locator(".chat .mine p")).toHaveText(markup);
  await ben.button("Chat, 1 unread").click();
  await expect(ben.page.locator(".chat li:not(.mine) > *")).toHaveText([
    markup,
    "before the deal",
    markup,
  ]);
  await expect(ben.button("Chat")).toBeVisible();
  for (const { page } of [eve, ben]) await expect(page.locator("img")).toHaveCount(0);
});

test("sitting down and getting up wait for the hand's end, and can be cancelled", async ({
  arrive,
}) => {
  const [ana, ben] = [await arrive("Ana"), await arrive("Ben")];
  await ana.enter();
  const invitation = await ana.openTable({ seats: 3, bots: 1 });
  await ana.dealUntilTurn();

  await ben.accept(invitation, "300");
  await expect(ben.note).toHaveText("You take your seat when this hand ends.");
  await expect(ben.page.locator(".hole .face")).toHaveCount(0);
  await expect(ben.page.getByRole("timer")).toBeVisible();
  await expect(ana.seatOf("Ben")).toContainText("Next hand");
  await ben.button("Cancel").click();
  await expect(ben.button("Take a seat")).toBeVisible();
  expect((await ben.state()).chips).toBe(5000);

  await ana.choose("Get up");
  await ana.choose("Stay");
  await ana.button("Fold").click();
  await expect(ana.button("Deal")).toBeVisible();
});

test.describe("with short clocks", () => {
  test.use({ clocks: { turnSeconds: 3, idleSeconds: 600 } });

  test("a player who runs out of time is away, and one tap brings them back", async ({
    arrive,
  }) => {
    const ana = await arrive("Ana");
    await ana.enter();
    await ana.openTable({ seats: 2, bots: 1 });
    const deal = ana.page.getByRole("button", { name: "Deal", exact: true, disabled: false });
    await ana.pressUntil(deal, ana.seatOf("Ana").filter({ hasText: "Away" }));
    await expect(ana.button("Deal")).toBeHidden();

    await ana.button("I’m back").click();
    await expect(ana.button("Deal")).toBeVisible();
    await expect(ana.seatOf("Ana")).not.toContainText("Away");
  });
});

test.describe("with little patience", () => {
  test.use({ clocks: { turnSeconds: 60, idleSeconds: 3 } });

  test("an idle host is sent home, and told where their chips went", async ({ arrive }) => {
    const ana = await arrive("Ana");
    await ana.enter();
    // On a slow machine, the table can close before the page has drawn it.
    await expect(async () => {
      await ana.page.goto("/");
      await ana.openTable({ seats: 2, bots: 1 });
    }).toPass();
    await expect(ana.page.getByText("1,000 chips went back to your wallet.")).toBeVisible();
    await ana.page.getByRole("link", { name: "Front room", exact: true }).click();
    await expect(ana.wallet).toHaveText("5,000");
  });
});
