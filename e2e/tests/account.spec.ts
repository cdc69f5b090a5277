import { inspect } from "../support/checks";
import { expect, test } from "../support/fixtures";

test("a guest adds a password, signs out and signs back in", async ({ arrive }) => {
  const ana = await arrive("Ana");
  const { page } = ana;
  await ana.enter();
  await ana.button("Your account").click();
  await ana.finger.twice(ana.button("Sign out"));
  await expect(page.getByRole("alert")).toContainText("cannot sign back in");
  await ana.button("Go back").click();

  await page.getByLabel("Username").fill("ana");
  await page.getByLabel("Password").fill("a long evening");
  await ana.button("Keep my account").click();
  await expect(page.getByText("You are signed in as ana.")).toBeVisible();
  await ana.button("Sign out").click();

  await page.getByText("I have an account").click();
  await page.getByLabel("Username").fill("Ana ");
  await page.getByLabel("Password").fill("a wrong guess");
  await ana.button("Sign in").click();
  await expect(page.getByRole("alert")).toBeVisible();
  await page.getByLabel("Password").fill("a long evening");
  await ana.button("Sign in").click();
  await expect(ana.button("Your account")).toHaveText("Ana");
  await expect(ana.wallet).toHaveText("5,000");
});

test("a second tab follows the first, and a closed table gives its buy-in back", async ({
  arrive,
}) => {
  const ana = await arrive("Ana");
  const tab = await ana.page.context().newPage();
  const tabWallet = tab.getByLabel("Chips in your wallet");
  await tab.goto("/");
  await expect(tab.getByLabel("Your name")).toBeVisible();
  await ana.page.bringToFront();
  await ana.enter();
  await expect(tabWallet).toHaveText("5,000");

  await ana.openTable({ seats: 2, bots: 1 });
  await expect(tabWallet).toHaveText("4,000");
  await tab.bringToFront();
  await tab.getByRole("link", { name: "Back to your table" }).click();
  await expect(tab.locator(".yours .stack")).toHaveText("1,000");

  await ana.page.bringToFront();
  await expect(ana.button("Get up")).toBeHidden();
  await ana.choose("Close table");
  await expect(ana.page.getByText("The table is closed")).toBeVisible();
  await expect(ana.wallet).toHaveText("5,000");
  await expect(tab.getByRole("heading", { name: "This table is gone" })).toBeVisible();
});

test("a guest is renamed, moves to another phone, and changes their password", async ({
  arrive,
}) => {
  const [ana, phone] = [await arrive("Ana"), await arrive("Her other phone")];
  const { page } = ana;
  await ana.enter();
  await ana.button("Your account").click();
  await ana.button("Change your name").click();
  await page.getByLabel("Your name", { exact: true }).fill("Annie");
  await ana.button("Save the name").click();
  await expect(page.locator(".account bdi")).toHaveText("Annie");

  await ana.button("Use another device").click();
  await expect(page.getByRole("img", { name: "The link as a QR code" })).toBeVisible();
  await inspect(page, "handoff");
  const link = new URL(await page.getByLabel("Sign-in link").inputValue()).pathname;
  await phone.page.goto(link);
  await phone.page.getByRole("button").click();
  await expect(phone.button("Your account")).toHaveText("Annie");
  await page.keyboard.press("Escape");

  await page.getByLabel("Username").fill("annie");
  await page.getByLabel("Password", { exact: true }).fill("a long evening");
  await ana.button("Keep my account").click();
  await ana.button("Change password").click();
  await page.getByLabel("Present password").fill("a long evening");
  await page.getByLabel("New password").fill("a longer evening");
  await ana.button("Save the password").click();
  await expect(page.getByText("Your password is changed")).toBeVisible();
  await expect(phone.page.getByLabel("Your name")).toBeVisible();
});
