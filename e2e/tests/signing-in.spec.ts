import { expect } from "../support/fixtures";
import { signIn, test } from "../support/members";

test("going back to the provider after signing in ends at the casino, signed in", async ({
  arrive,
  community,
}) => {
  const ana = await arrive("Ana");
  const cage = `${community.url}/cage`;
  const toProvider = ana.page.waitForRequest(/code_challenge=/);
  await signIn(ana, cage);
  await ana.page.goto((await toProvider).url());
  await expect(ana.page).toHaveURL(cage);
  await expect(ana.wallet).toHaveText("0");
});
