import { inspect } from "../support/checks";
import { expect } from "../support/fixtures";
import { beginSignIn, buy, panel, passProvider, signIn, test } from "../support/members";

test("two taps or two Enters at the cage make one trade, or cancel one", async ({
  arrive,
  community,
}) => {
  const ana = await arrive("Ana");
  const { page, finger } = ana;
  const requests = panel(ana, "Your requests").getByRole("listitem");
  const field = page.getByLabel("Chips", { exact: true });
  await signIn(ana, `${community.url}/cage`);
  await field.fill("50");
  await finger.twice(ana.button("Buy 50 chips"), () => expect(requests).toHaveCount(1));
  await field.fill("70");
  await finger.after(
    async () => {
      await page.keyboard.press("Enter");
      await expect(requests).toHaveCount(2);
    },
    () => page.keyboard.press("Enter"),
  );
  await finger.twice(ana.button("Cancel").first(), () =>
    expect(ana.button("Cancel")).toHaveCount(1),
  );

  community.startGogobee();
  await expect(requests).toHaveText([/of 70.*cancelled/, /of 50.*Done/]);
  await page.getByLabel("Cash out", { exact: true }).check();
  await field.fill("10");
  await finger.twice(ana.button("Cash out 10 chips"), () => expect(ana.wallet).toHaveText("40"));
  await expect(requests.first()).toContainText("Done");
  await expect(requests).toHaveCount(3);
  await expect(ana.wallet).toHaveText("40");
});

test("an invited member gets past a failed sign-in and an empty wallet to the table", async ({
  arrive,
  community,
}) => {
  const [ana, bo] = [await arrive("Ana"), await arrive("Bo")];
  community.startGogobee();
  await signIn(ana, `${community.url}/cage`);
  await buy(ana, 1000);
  await expect(ana.wallet).toHaveText("1,000");
  await ana.link("Front room").click();
  const invitation = community.url + (await ana.openTable({ seats: 2, bots: 0 }));

  await bo.page.goto(invitation);
  await bo.button("Take a seat").click();
  await beginSignIn(bo);
  await bo.link("Cancel").click();
  await expect(bo.page.getByRole("alert")).toContainText("did not let you in");
  await bo.link("Try again").click();
  await bo.page.locator("[name=login]").waitFor();
  await bo.page.context().clearCookies({ name: /^pete_login/ });
  await passProvider(bo);
  await expect(bo.page.getByRole("alert")).toContainText("took too long");
  await bo.link("Try again").click();
  await expect(bo.page).toHaveURL(invitation);

  await expect(bo.note).toContainText("200");
  await inspect(bo.page, "invited-broke");
  await bo.link("Buy chips").click();
  await buy(bo, 300);
  await expect(bo.wallet).toHaveText("300");
  await inspect(bo.page, "cage-way-back");
  await bo.link("Back to the table").click();
  await bo.button("Take a seat").click();
  await bo.button("Sit down").click();
  await expect(bo.page.locator(".yours .name")).toContainText(/bo/i);
});

test("one order too many is refused on screen, and the form can be used again", async ({
  arrive,
  community,
}) => {
  const ana = await arrive("Ana");
  community.startGogobee();
  await signIn(ana, `${community.url}/cage`);
  await ana.page.goto(`${community.url}/adventure`);
  await ana.button("Send trouble after Brann").click();
  await ana.page.getByRole("radio").first().check();
  const read = async (path: string) => (await ana.page.request.get(community.url + path)).json();
  const { adventurers } = await read("/api/roster");
  const data = {
    action: "mischief",
    target_token: adventurers.find(({ name }: { name: string }) => name === "Brann").token,
    tier: (await read("/api/mischief/catalog")).tiers[0].key,
  };
  for (let orders = 0; orders < 20; orders++) {
    await expect(await ana.page.request.post(`${community.url}/api/command`, { data })).toBeOK();
  }
  await ana.button(/^Send it for/).click();
  await expect(ana.page.getByRole("alert")).toContainText("20 times an hour");
  await expect(ana.button(/^Send it for/)).toBeEnabled();
});
