import { expect, test } from "../support/fixtures";
import { chips, STARTING_CHIPS } from "../support/player";
import { rightAnswer, rightPhrase } from "../support/quiz";

test("hangman is played by touch and by keys, and solved", async ({ arrive }) => {
  const ana = await arrive("Ana");
  await ana.enter();
  await ana.page.getByRole("link", { name: "Hangman" }).click();
  await ana.button("New phrase").tap();
  await ana.button("E").tap();
  await ana.page.keyboard.type("tao");
  await expect(ana.page.locator("[data-found]")).toHaveText(["A", "E", "O", "T"]);
  await ana.page.reload();
  await expect(ana.button("O")).toBeDisabled();

  await ana.page.getByLabel("The whole phrase").fill(await rightPhrase(ana));
  await ana.button("Solve").tap();
  await expect(ana.page.locator(".caption")).toContainText("Solved!");
  await expect(ana.wallet).toHaveText(chips(STARTING_CHIPS - 50 + (await ana.round()).payout));
});

test("trivia is climbed for two rungs, and walked away from", async ({ arrive }) => {
  const ana = await arrive("Ana");
  await ana.enter();
  await ana.page.getByRole("link", { name: "Trivia" }).click();
  for (const onward of ["Start the ladder", "Go on"]) {
    await ana.button(onward).tap();
    await expect(ana.page.getByRole("timer")).toBeVisible();
    await ana.button(await rightAnswer(ana)).tap();
  }
  await ana.button("Walk away with 66").tap();
  await expect(ana.wallet).toHaveText(chips(STARTING_CHIPS + 16));
});

test.describe("with little patience", () => {
  test.use({ clocks: { turnSeconds: 60, idleSeconds: 2 } });

  test("a phrase that was left alone is not said to have run out of lives", async ({ arrive }) => {
    const ana = await arrive("Ana");
    await ana.enter();
    await ana.walkUpTo("Hangman");
    await ana.button("New phrase").tap();
    await expect(ana.page.locator(".caption")).toContainText("You were away too long");
  });
});
