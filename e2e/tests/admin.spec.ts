import { inspect } from "../support/checks";
import { DESKTOP, expect, test } from "../support/fixtures";

test("an admin signs in with a token, closes a table and gives chips", async ({
  arrive,
  casino,
}) => {
  await casino.restartWith("--admins=pete");
  const [ana, pete] = [await arrive("Ana"), await arrive("Pete", DESKTOP)];
  await ana.enter();
  await ana.openTable({ seats: 2, bots: 1 });

  const { page } = pete;
  await page.goto("/admin");
  await page.getByLabel("An admin's token").fill(await casino.token("pete"));
  await pete.button("Sign in").click();
  await page.getByText("Close", { exact: true }).waitFor();
  await inspect(page, "admin");
  await page.getByText("Close", { exact: true }).click();
  await pete.button("Close this table").click();
  await expect(ana.page.getByRole("heading", { name: "This table is gone" })).toBeVisible();
  await ana.page.goto("/");
  await expect(ana.wallet).toHaveText("5,000");

  await page.getByRole("link", { name: "Players" }).click();
  await page.getByRole("link", { name: "Ana" }).click();
  await page.getByLabel("Chips").fill("1,250");
  await page.getByLabel("Reason").first().fill("Quiz night");
  await pete.button("Adjust").click();
  await expect(ana.wallet).toHaveText("6,250");
  const told = ana.page.locator(".notice", { hasText: /1,250.*Quiz night/ });
  await ana.page.reload();
  await expect(told).toBeVisible();
  await inspect(ana.page, "wallet-change");
  await ana.button("Got it").click();
  await ana.page.goto("/history");
  const changes = ana.page.getByRole("region", { name: "Other changes to your wallet" });
  await expect(changes.getByRole("listitem")).toHaveText([/Quiz night.*\+1,250$/]);
  await expect(told).toBeHidden();
  await page.getByRole("link", { name: "Record" }).click();
  await expect(page.getByRole("row")).toContainText(["Admin", "Quiz night", "Closed"]);
});
