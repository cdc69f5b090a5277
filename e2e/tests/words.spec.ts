import { readFileSync } from "node:fs";
import { expect, test } from "../support/fixtures";
import { chips, type Player, STARTING_CHIPS } from "../support/player";

const bank = (name: string) => readFileSync(`../server/data/${name}.csv`, "utf8").split("\n");

async function view(player: Player) {
  return (await (await player.page.request.get("/api/games/table")).json()).round.view;
}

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

  const { masked, category } = await view(ana);
  const phrase = bank("phrases")
    .filter((row) => row.startsWith(category))
    .map((row) => row.slice(category.length + 1).replaceAll('"', ""))
    .find((text) => text.toUpperCase().replace(/(?![ETAO])[A-Z]/g, "_") === masked);
  await ana.page.getByLabel("The whole phrase").fill(phrase ?? "");
  await ana.button("Solve").tap();
  await expect(ana.page.locator(".caption")).toContainText("Solved!");
  await expect(ana.wallet).toHaveText(chips(STARTING_CHIPS - 50 + (await view(ana)).payout));
});

test("trivia is climbed for two rungs, and walked away from", async ({ arrive }) => {
  const ana = await arrive("Ana");
  await ana.enter();
  await ana.page.getByRole("link", { name: "Trivia" }).click();
  for (const onward of ["Start the ladder", "Go on"]) {
    await ana.button(onward).tap();
    await expect(ana.page.getByRole("timer")).toBeVisible();
    const { question } = await view(ana);
    const row = bank("trivia").find((row) => row.replaceAll('""', '"').includes(question));
    const answer = row?.match(/"(?:[^"]|"")*"|[^,]+/g)?.[3] ?? "";
    await ana.button(answer.replace(/^"|"$/g, "")).tap();
  }
  await ana.button("Walk away with 66").tap();
  await expect(ana.wallet).toHaveText(chips(STARTING_CHIPS + 16));
});
