import { Admin } from "../support/admin";
import { inspect } from "../support/checks";
import { expect, test } from "../support/fixtures";
import { rightAnswer } from "../support/quiz";

test("a broke player is led to the refill, in parts, and then told when more comes", async ({
  arrive,
  casino,
}) => {
  const [admin, ana] = [await Admin.of(casino), await arrive("Ana")];
  await ana.enter();
  await admin.take("Ana", 4700);
  await ana.button("Got it").click();
  await ana.button("Take today’s 700 free chips").click();
  await expect(ana.wallet).toHaveText("1,000");

  await ana.walkUpTo("Slots");
  await admin.take("Ana", 997);
  await ana.button("Got it").click();
  await expect(ana.note).toHaveText("The smallest bet is 5, and you have 3.");
  await inspect(ana.page, "broke");
  await ana.button("Take today’s 300 free chips").click();
  await expect(ana.button("Spin")).toBeEnabled();

  await admin.take("Ana", 303);
  await ana.button("Got it").click();
  await expect(ana.page.getByText(/^More free chips come on/)).toBeVisible();
  await ana.page.goto("/");
  await ana.button("Open a Hold'em table").click();
  await expect(ana.page.getByRole("dialog")).toContainText(/you have 0\.More free chips come on/);
});

test("a banned player finishes a ladder, and is told of the ban on every page", async ({
  arrive,
  casino,
}) => {
  const [admin, ana, ben] = [await Admin.of(casino), await arrive("Ana"), await arrive("Ben")];
  await ben.enter();
  const invitation = await ben.openTable({ seats: 2, bots: 0 });
  await ana.enter();
  await ana.walkUpTo("Trivia");
  await ana.button("Start the ladder").tap();
  await ana.page.getByRole("timer").waitFor();
  await ana.button(await rightAnswer(ana)).tap();
  await ana.button("Go on").waitFor();
  await admin.ban("Ana");
  await ana.button(/^Walk away/).tap();
  await expect(ana.page.locator(".caption")).toContainText("You are paid");
  await expect(ana.note).toContainText("banned");

  await ana.page.goto(invitation);
  await expect(ana.note).toContainText("banned");
  await expect(ana.button("Take a seat")).toBeHidden();
  await inspect(ana.page, "banned");
  await ana.page.goto("/");
  await expect(ana.page.getByText("You are banned")).toBeVisible();
});

test("the daily limit lowers a ladder's prizes, and then stays on show", async ({
  arrive,
  casino,
}) => {
  await casino.restartWith("--daily-house-win=5");
  const ana = await arrive("Ana");
  await ana.enter();
  await ana.walkUpTo("Trivia");
  await ana.button("Start the ladder").tap();
  await expect(ana.page.locator(".caption")).toContainText("can pay at most 55");
  await expect(ana.page.locator(".tv-ladder li").last()).toHaveText("55");
  await ana.button(await rightAnswer(ana)).tap();
  await ana.button("Walk away with 55").tap();
  await expect(ana.wallet).toHaveText("5,005");
  await ana.page.goto("/play/hangman");
  await expect(ana.note).toContainText("today's limit");
  await inspect(ana.page, "capped");
  await ana.page.goto("/play/slots");
  await expect(ana.button("Spin")).toBeEnabled();
});

test("a player who is sat out by raised blinds is told why, after a reload too", async ({
  arrive,
}) => {
  const [ana, ben] = [await arrive("Ana"), await arrive("Ben")];
  await ana.enter();
  await ben.accept(await ana.openTable({ seats: 2, bots: 0 }), "200");
  await ben.button("Fold").waitFor();
  await ana.choose("Table settings");
  await ana.page.getByRole("radio", { name: "Other" }).check();
  await ana.page.getByLabel("Small blind").fill("100");
  await ana.page.getByLabel("Big blind").fill("200");
  await ana.button("Apply from the next hand").click();
  await expect(ana.page.getByRole("dialog")).toBeHidden();
  await ben.button("Fold").click();
  await ben.button("I’m back").waitFor();
  await ben.page.reload();
  await expect(ben.note).toContainText("The blinds went up");
  await expect(ben.button("Top up")).toBeVisible();
  await inspect(ben.page, "raised-blinds");
});

test("a player folds and gets up on their turn, and the table does not wait", async ({
  arrive,
}) => {
  const [ana, ben] = [await arrive("Ana"), await arrive("Ben")];
  await ana.enter();
  await ben.accept(await ana.openTable({ seats: 2, bots: 0 }), "1000");
  await ben.button("Fold").waitFor();
  await ben.choose("Fold and get up");
  await expect(ben.note).toContainText("You got up. 995 chips went back to your wallet.");
  await expect(ana.page.locator(".yours .stack")).toHaveText("1,005");
});

test("a player with nothing left is led to chips at the table, and not told that they have some", async ({
  arrive,
  casino,
}) => {
  const [admin, ana] = [await Admin.of(casino), await arrive("Ana")];
  await ana.enter();
  let { view, table } = await ana.send({
    action: "sit",
    game: "holdem",
    tier: "low",
    buyin: 200,
    seats: 6,
    bots: 5,
  });
  while (view.phase === "betting" || view.stack > 0) {
    const inHand = view.can_raise
      ? { kind: "raise", to: view.max_raise }
      : { kind: view.can_check ? "check" : "call" };
    const move = view.phase === "betting" ? inHand : { kind: "deal" };
    ({ view } = await ana.send({ action: "move", game: "holdem", ...move }));
  }
  await admin.take("Ana", 4800);
  await ana.button("Got it").click();
  await expect(ana.page.getByText("You still have a seat.", { exact: true })).toBeVisible();
  await ana.page.goto(`/table/${table.id}`);
  await expect(ana.note).toContainText("You are out of chips.");
  await ana.button("Take today’s 1,000 free chips").click();
  await ana.button("Top up").click();
  await ana.button("Add chips").click();
  await expect(ana.page.locator(".yours .stack")).toHaveText("1,000");
});
