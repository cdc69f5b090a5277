import { inspect } from "../support/checks";
import { expect, PHONE, SMALL_PHONE, test } from "../support/fixtures";
import { buyIn, foldUntil, prompt, read, takeLink } from "../support/night";
import { chips, STARTING_CHIPS } from "../support/player";

const STILL = { reducedMotion: "reduce" } as const;

test("a whole night is planned, played through a killed server, and paid out", async ({
  arrive,
  casino,
}) => {
  test.setTimeout(400_000);
  const ana = await arrive("Ana", { ...SMALL_PHONE, ...STILL });
  const ben = await arrive("Ben", { ...PHONE, ...STILL, timezoneId: "Asia/Tokyo" });
  const cy = await arrive("Cy", { ...SMALL_PHONE, ...STILL });
  const name = "Friday <b>poker</b>";

  await ana.page.goto("/");
  await ana.button(/^Host a night/).tap();
  await ana.page.getByRole("dialog").getByLabel("Your name").fill("Ana");
  await ana.page.getByLabel("Name of the night").fill(name);
  await ana.page.getByLabel("Starts at").fill("2020-01-02T08:00");
  await ana.button("Make the link").tap();
  await expect(ana.page.getByRole("alert")).toContainText("That time has passed.");
  await ana.page.getByLabel("Starts at").fill(`${new Date().getFullYear() + 1}-01-02T20:00`);
  await ana.page.getByText("Buy-ins, seats and clocks").tap();
  await ana.page.getByLabel("Approve buy-ins").check();
  await ana.step("Seats", 2);
  await inspect(ana.page, "plan");
  await ana.button("Make the link").tap();
  const night = await takeLink(ana);

  await ben.page.goto(night);
  const preview = (part: string) => ben.page.locator(`meta[property="og:${part}"]`);
  await expect(preview("title")).toHaveAttribute("content", name);
  const picture = await ben.page.request.get(
    (await preview("image").getAttribute("content")) ?? "",
  );
  expect(picture.headers()["content-type"]).toBe("image/png");
  await expect(ben.page.getByRole("heading", { level: 1 })).toHaveText(name);
  await expect(ben.page.getByRole("timer")).toContainText("Starts in");
  await ben.button("I’m coming").tap();
  await ben.page.getByLabel("Your name").fill("Ben");
  await ben.sheetButton("I’m coming").tap();
  await expect(ben.page.getByRole("dialog")).toBeHidden();
  await ben.page.getByLabel("Message", { exact: true }).fill("Bringing snacks");
  await ben.button("Send").tap();
  await expect(ana.page.getByRole("log")).toContainText("Bringing snacks");
  await expect(ana.page.getByRole("region", { name: "Who is coming" })).toContainText("BenComing");
  await inspect(ben.page, "night-planned");

  await ana.button("Sit down early").tap();
  await buyIn(ana, 1000, "Sit down");
  await expect(ana.note).toContainText("Nothing is dealt until the night starts.");
  await ben.button("Sit down early").tap();
  await buyIn(ben, 500, "Ask the host");
  await expect(prompt(ben)).toContainText("You have asked the host for 500 chips.");
  await ana.button("Change").tap();
  await ana.page.getByLabel("Chips", { exact: true }).fill("600");
  await ana.button("Approve this amount").tap();
  await expect(ben.page.locator(".yours .stack")).toHaveText("600");
  await inspect(ana.page, "night-early");
  for (const player of [ana, ben]) await player.fastForward();

  await expect(ben.button("Start now")).toBeHidden();
  await ana.button("Start now").tap();
  await ana.button("Yes, start").tap();
  await ben.checkOrCall.or(ben.page.getByLabel("Check / Fold")).waitFor();
  await ben.choose("Top up");
  await ben.page.getByLabel("Chips to add", { exact: true }).fill("200");
  await ben.button("Ask the host").tap();
  await expect(prompt(ana)).toContainText("Ben rebuys 200");
  await inspect(ana.page, "night-request");
  await ana.button("Approve").tap();
  await expect(ben.page.locator(".yours .queued")).toHaveText("+200");

  await cy.page.goto(night);
  await cy.button("Join the waiting list").tap();
  await buyIn(cy, 400, "Ask the host");
  await ana.button("Approve").tap();
  await expect(prompt(cy)).toContainText("You are next on the waiting list.");
  await inspect(cy.page, "night-waiting");

  const cards = await ana.cards();
  await casino.stop("SIGKILL");
  await ana.expectLine("down");
  await casino.start();
  for (const player of [ana, ben, cy]) await player.expectLine("socket");
  expect(await ana.cards()).toEqual(cards);
  await foldUntil([ana, ben], async () => ((await ana.state()).view?.hand_no ?? 0) > 1);
  await ben.choose("Fold and get up");
  await foldUntil([ana], async () => (await ben.state()).table === null);
  await expect(cy.page.locator(".yours .name")).toHaveText("Cy");
  await expect(ben.note).toContainText("You cashed out");
  await cy.button("Ledger").tap();
  await expect(cy.page.locator(".sums tfoot tr > *")).toContainText(["Total", "2,200"]);
  await inspect(cy.page, "night-ledger");

  await ana.choose("Run the night");
  await inspect(ana.page, "night-hosting");
  await ana.button("End the night").tap();
  await ana.button("Yes, end it").tap();
  await foldUntil([ana, cy], async () => (await read(ana, night)).status === "ended");
  await ana.link("See the results").tap();

  const { people, payments } = await read(ana, night);
  expect(people.map((line: { bought_in: number }) => line.bought_in).sort()).toEqual([
    1000, 400, 800,
  ]);
  await expect(ana.page.getByRole("list", { name: "Podium" }).locator("bdi").first()).toHaveText(
    people[0].name,
  );
  type Payment = { from: string; to: string; amount: number };
  await expect(
    ana.page.getByRole("region", { name: "Who pays whom" }).getByRole("listitem"),
  ).toHaveText(
    payments.map(({ from, to, amount }: Payment) => `${from} pays ${to}${chips(amount)}`),
  );
  await expect(ana.page.getByRole("region", { name: "Poker figures" })).toContainText("VPIP");
  await inspect(ana.page, "night-results");
  await ana.button("Share the results").tap();
  await expect(ana.page.getByLabel("The results as text")).toHaveValue(
    new RegExp(`^${name}[^]*${night}$`),
  );
  await ana.sheetButton("Close").tap();
  await ana.link("Replay").tap();
  await ana.link("Back to the night").tap();
  await ana.link("Front room").tap();
  await expect(ana.link(/^Friday.*Results$/)).toBeVisible();
  for (const player of [ana, ben, cy]) expect((await player.state()).chips).toBe(STARTING_CHIPS);
});

for (const [game, title] of [
  ["holdem", "Hold'em"],
  ["uno", "UNO"],
  ["blackjack", "Blackjack"],
] as const) {
  test(`a night of ${title} has a link in three taps, and seats ten on a phone`, async ({
    arrive,
    casino,
  }) => {
    const ana = await arrive("Ana", { ...SMALL_PHONE, ...STILL });
    await ana.enter();
    await ana.button(/^Host a night/).tap();
    if (game !== "holdem") await ana.page.getByRole("radio", { name: title }).check();
    await ana.button("Make the link").tap();
    await ana.button("Copy link").tap();
    await expect(ana.page.getByText("Copied.")).toBeVisible();
    const night = await takeLink(ana);
    await ana.button("Run the night").tap();
    await ana.button("Change the terms").tap();
    await ana.step("Seats", 10);
    await ana.button("Apply from the next hand").tap();
    await expect(ana.page.getByRole("dialog", { name: "Change the terms" })).toBeHidden();
    expect((await read(ana, night)).seats).toBe(10);
    await ana.sheetButton("Close").tap();
    await ana.button("Sit down early").tap();
    await ana.button("Sit down").tap();
    await ana.button("Start now").waitFor();

    for (let guest = 1; guest < 10; guest++) {
      const headers = { authorization: `Bearer ${await casino.token(`guest${guest}`)}` };
      const sat = await ana.page.request.post(`/api/nights/${night.split("/")[2]}/sit`, {
        headers,
        data: {},
      });
      await expect(sat).toBeOK();
    }
    await expect(ana.page.locator(".plate .stack")).toHaveCount(10);
    await ana.fastForward();
    await ana.button("Start now").tap();
    if (game === "blackjack") {
      await ana.button(/^Bet \d/).tap();
      await ana.button("Deal").tap();
    }
    await expect(ana.page.locator(".bar")).toContainText("Hand 1");
    await inspect(ana.page, `ten-${game}`);
  });
}
