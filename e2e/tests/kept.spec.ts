import { inspect } from "../support/checks";
import { expect, SMALL_PHONE, test } from "../support/fixtures";

test("each game keeps its bet and tier through a reload", async ({ arrive }) => {
  const ana = await arrive("Ana");
  const bet = ana.page.getByLabel("Bet", { exact: true });
  await ana.enter();
  await ana.walkUpTo("Hangman");
  await bet.fill("120");
  await ana.page.getByRole("radio", { name: /^hard/i }).check();
  await ana.page.goto("/play/slots");
  await bet.fill("35");
  await ana.page.goto("/play/hangman");
  await expect(bet).toHaveValue("120");
  await expect(ana.page.getByRole("radio", { name: /^hard/i })).toBeChecked();
  await ana.page.goto("/play/slots");
  await expect(bet).toHaveValue("35");
});

test("a turn reaches its player on any page, and unread chat stays unread", async ({ arrive }) => {
  const [ana, ben, cy] = [
    await arrive("Ana", SMALL_PHONE),
    await arrive("Ben"),
    await arrive("Cy"),
  ];
  const table = { game: "holdem", tier: "low", buyin: 1000, seats: 2, bots: 0 };
  await cy.enter();
  const elsewhere = await cy.sit(table);
  await ana.enter();
  await ben.accept(await ana.sit(table), "1000");
  await ben.send({ action: "say", game: "holdem", body: "Good luck" });
  await ana.button("Chat, 1 unread").waitFor();

  await ana.page.goto(elsewhere);
  await expect(ana.note).toContainText("You are watching.");
  await expect(ana.link("Go and play")).toBeHidden();
  await ben.button("Call 5").click();
  await expect(ana.link("Go and play")).toBeVisible();
  await ana.page.goto("/leaderboard");
  await expect(ana.page).toHaveTitle(/^Your turn/);
  await inspect(ana.page, "turn-call");
  await ana.link("Go and play").click();
  await ana.button("Check").click();
  await expect(ana.page.locator(".board .face")).toHaveCount(3);

  await ana.button("Chat, 1 unread").click();
  await ana.page.getByLabel("Message", { exact: true }).fill("👨‍👩‍👧‍👦 é");
  await expect(ana.page.locator(".chat .counter")).toHaveText("3/240");
  await inspect(ana.page, "chat");
  const [chat, floor] = [ana.page.locator(".chat"), ana.page.locator(".floor")];
  const [above, below] = [await chat.boundingBox(), await floor.boundingBox()];
  expect((above?.y ?? Number.NaN) + (above?.height ?? 0)).toBeLessThanOrEqual(below?.y ?? 0);
});

test("History keeps its filter and its place while a hand is replayed", async ({ arrive }) => {
  const ana = await arrive("Ana");
  await ana.enter();
  await ana.send({ action: "sit", game: "holdem", tier: "low", buyin: 1000, seats: 2, bots: 1 });
  const move = (kind: string) => ana.send({ action: "move", game: "holdem", kind });
  for (let { view } = await move("deal"); view.phase === "betting" || view.hand_no < 55; ) {
    ({ view } = await move(view.phase === "betting" ? "fold" : "deal"));
  }
  await ana.link("History").click();
  await ana.page.getByLabel("Game").selectOption("holdem");
  await ana.button("Older plays").click();
  const second = ana.page.getByRole("link", { name: "Replay hand 2", exact: true });
  await second.click();
  await ana.button("Next").waitFor();
  await ana.page.goBack();
  await expect(second).toBeInViewport();
  await expect(ana.page.getByLabel("Game")).toHaveValue("holdem");
});
