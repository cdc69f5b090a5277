import { expect, test } from "../support/fixtures";
import { rightAnswer } from "../support/quiz";

test("trivia shows which answer was tapped while it is on its way", async ({ arrive }) => {
  const ana = await arrive("Ana");
  await ana.enter();
  await ana.walkUpTo("Trivia");
  await ana.button("Start the ladder").tap();
  await ana.page.getByRole("timer").waitFor();
  const answer = await rightAnswer(ana);
  const hasShown = await ana.record(".tv-choices [aria-pressed=true]", ".caption");
  ana.network.delayMs = 600;
  await ana.button(answer).tap();
  await hasShown([answer, /^Question 1 of 12/]);
  await expect(ana.page.locator(".tv-right")).toHaveText(answer);
});

test("crash shows the terms that the bet has, and stops climbing when the line goes quiet", async ({
  arrive,
}) => {
  test.setTimeout(300_000);
  const ana = await arrive("Ana");
  const [auto, altitude] = [
    ana.page.getByLabel("Cash out automatically at"),
    ana.page.locator(".altitude"),
  ];
  await ana.enter();
  await ana.walkUpTo("Crash");
  ana.network.delayMs = 150;
  // A flight can bust before it is seen to climb.
  for (let climbing = false; !climbing; ) {
    await ana.button("Bet").tap();
    await expect(ana.note).toHaveText("No automatic cash-out on this flight.");
    await expect(auto).toBeHidden();
    await ana.page.locator(".sky:is(.climbing, .bust)").waitFor();
    ana.network.silence();
    const ended = ana.page.locator(".sky.bust");
    await altitude.filter({ hasText: "No word" }).or(ended).first().waitFor();
    climbing = !(await ended.isVisible());
    if (!climbing) ana.network.restore();
  }
  const stoppedAt = await altitude.innerText();
  await ana.expectLine("down");
  await expect(altitude).toHaveText(stoppedAt, { useInnerText: true });
  await expect(ana.button("Cash out")).toBeEnabled();
});

test("a stake is not kept for when the line returns", async ({ arrive }) => {
  const ana = await arrive("Ana");
  await ana.enter();
  await ana.walkUpTo("Slots");
  ana.network.cut();
  await ana.expectLine("down");
  await ana.button("Spin").tap();
  await expect(ana.page.getByText("nothing was staked")).toBeVisible();
  ana.network.restore();
  await ana.expectLine("socket");
  await ana.send({ action: "start", game: "hangman", bet: 10, tier: "easy" });
  await expect(ana.wallet).toHaveText("4,990");
});
