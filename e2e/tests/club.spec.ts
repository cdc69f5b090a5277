import { inspect } from "../support/checks";
import { expect, SMALL_PHONE, test } from "../support/fixtures";
import { buyIn, foldUntil, read, takeLink } from "../support/night";

test("a closed club lets a friend in, plays a night, and keeps its season", async ({ arrive }) => {
  test.setTimeout(300_000);
  const still = { ...SMALL_PHONE, reducedMotion: "reduce" } as const;
  const [ana, ben] = [await arrive("Ana", still), await arrive("Ben", still)];
  await ana.enter();
  await ana.button("Start a club").tap();
  await ana.page.getByLabel("Name of the club").fill("Thursday Sharks");
  await ana.page.getByLabel("Tagline").fill("No crying");
  await ana.page.getByRole("radio", { name: "blue" }).check();
  await ana.page.getByLabel("Closed").check();
  await inspect(ana.page, "club-form");
  await ana.button("Start the club").tap();
  await ana.button("Plan a night").tap();
  await ana.page.getByRole("radio", { name: "Other" }).check();
  await ana.page.getByLabel("Small blind").fill("10");
  await ana.page.getByLabel("Big blind").fill("20");
  await ana.button("Make the link").tap();
  const night = await takeLink(ana);

  await ben.page.goto(night);
  await ben.link("Go to the club").tap();
  await ben.button("Ask to join").tap();
  await ben.page.getByLabel("Your name").fill("Ben");
  await ben.sheetButton("Ask to join").tap();
  await expect(ben.page.getByText("You have asked to join.")).toBeVisible();
  await expect(ben.page.getByRole("main")).not.toContainText(/No crying|Ana/);
  await ana.link("Thursday Sharks").tap();
  await ana.button("Let in").tap();
  await ben.link(/Hold'em/).tap();
  await ana.link(/Hold'em/).tap();

  for (const player of [ana, ben]) {
    await player.button("Sit down early").tap();
    await buyIn(player, 1000, "Sit down");
    await expect(player.page.locator(".room")).toHaveAttribute("data-felt", "blue");
  }
  await ana.button("Start now").tap();
  await expect(ana.page.locator(".bar")).toContainText("Hand 1");
  await inspect(ana.page, "club-table");
  await ana.send({ action: "host_night", night: night.split("/")[2], kind: "end" });
  await foldUntil([ana, ben], async () => (await read(ana, night)).status === "ended");

  await ana.page.goto("/");
  await ana.link(/^Thursday Sharks Your club/).tap();
  const season = ana.page.getByRole("region", { name: "Season" });
  await expect(season.locator("tbody tr")).toHaveText([/\+0\.5\+10$/, /−0\.5−10$/]);
  await inspect(ana.page, "club");
  await ana.button("Start a new season").tap();
  await ana.button("Close it and start the next").tap();
  await expect(season).toContainText("Standings show up after your first night or tournament.");
  await season.getByRole("combobox").selectOption("1");
  await expect(season.locator("tbody tr")).toHaveCount(2);

  await ana.button("Plan a night").tap();
  await ana.button("Make the link").tap();
  expect((await read(ana, await takeLink(ana))).tier).toBe("10/20");

  await ana.page.goto("/history");
  await expect(ana.page.getByRole("region", { name: "Poker figures" })).toContainText("At nights");
  await expect(ana.page.locator(".plays .net")).toHaveCount(0);
  await ana.page.getByLabel("Whose chips").selectOption("At nights");
  await expect(ana.page.locator(".plays .net")).toHaveText([/10$/]);
  await inspect(ana.page, "history-figures");
});
