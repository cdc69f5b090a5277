import { DESKTOP, expect, SMALL_PHONE, test } from "../support/fixtures";

test("a host changes the blinds, pauses, mutes and removes, and the ledger adds up", async ({
  arrive,
}) => {
  const [ana, ben] = [await arrive("Ana", SMALL_PHONE), await arrive("Ben")];
  await ana.enter();
  const invitation = await ana.openTable({ seats: 3, bots: 0 });
  await ana.button("Invite friends").click();
  const code = ana.page.getByAltText("The link as a QR code");
  await expect(code).not.toHaveJSProperty("naturalWidth", 0);
  await ana.button("Close").click();
  await ben.accept(invitation, "1,000");
  await expect(ben.button("Call 5")).toBeVisible();

  const benWasTold = await ben.record(".notice");
  await ana.choose("Table settings");
  await ana.page.getByRole("radio", { name: "Other" }).check();
  await ana.page.getByLabel("Small blind").fill("10");
  await ana.page.getByLabel("Big blind").fill(" 20 ");
  await ana.page.getByLabel("Time bank").selectOption("30 s");
  await ana.button("Apply from the next hand").click();
  await benWasTold(["From the next hand: 10/20 blinds, 30 s time banks."]);
  await ana.choose("Pause");
  await benWasTold(["The host pauses the table after this hand."]);
  await expect(ben.page.locator(".bar")).toContainText("5/10 blinds");
  await ben.button("Fold").click();
  await expect(ben.note).toHaveText(/^The host has paused the table\..*you can resume it\.$/);
  const visitor = await arrive("Visitor");
  await visitor.page.goto("/");
  await expect(visitor.link(/Ana’s table/)).toContainText("Paused");
  await expect(ben.page.locator(".bar")).toContainText("10/20 blinds");

  await ana.choose("Players");
  await ana.button("Mute").click();
  await ben.button("Chat").click();
  await expect(ben.page.getByText("The host has muted you.")).toBeVisible();
  await ana.button("Remove").click();
  await ana.button("Send home").click();
  await expect(ben.note).toContainText("The host removed you from the table. 995 chips");
  await ana.button("Close").click();

  await ana.choose("Ledger");
  await expect(ana.page.locator(".sums :is(tbody, tfoot) tr > *")).toHaveText([
    ...["Ana", "1,000", "", "1,005", "+5"],
    ...["Ben", "1,000", "995", "", "−5"],
    ...["Total", "2,000", "995", "1,005", "0"],
  ]);
});

test("moves in advance, hotkeys, the turn alert, big blinds and odds", async ({ arrive }) => {
  const [ana, ben] = [await arrive("Ana"), await arrive("Ben", DESKTOP)];
  await ana.page.addInitScript(() => {
    navigator.vibrate = () => {
      sessionStorage.buzzes = Number(sessionStorage.buzzes ?? 0) + 1;
      return true;
    };
  });
  const buzzes = () => ana.page.evaluate(() => Number(sessionStorage.buzzes ?? 0));
  const inAdvance = ana.page.getByRole("checkbox", { name: "Check", exact: true });
  await ana.enter();
  await ben.accept(await ana.openTable({ seats: 2, bots: 0 }), "1000");

  await inAdvance.check();
  await expect(ben.page).toHaveTitle(/^Your turn/);
  await ben.page.keyboard.press("c");
  // Her check is made for her, and she is only called for on the flop.
  await expect(ana.page.locator(".board .face")).toHaveCount(3);
  await expect(ana.page).toHaveTitle(/^Your turn/);
  expect(await buzzes()).toBe(1);
  await ana.button("Check").click();

  await inAdvance.check();
  await ana.choose("Preferences");
  await ana.page.getByLabel("Amounts in big blinds").check();
  await ana.button("Close").click();
  await expect(ben.page).toHaveTitle(/^Your turn/);
  await ben.page.keyboard.press("a");
  await ben.page.keyboard.press("Enter");
  const hasShown = await ana.record(".chance");
  // Otherwise the next hand could call for her again.
  await ana.choose("Pause");
  await ana.button("Call 99 BB, all in").click();
  await hasShown([/^\d+%$/, /^\d+%$/]);
  expect(await buzzes()).toBe(2);
});
