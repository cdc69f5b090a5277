import { expect } from "@playwright/test";
import type { Player } from "./player";

export const prompt = ({ page }: Player) => page.locator(".prompt");

/** Takes the link from the invitation that is open, and closes it. */
export async function takeLink(player: Player): Promise<string> {
  const link = await player.page.getByLabel("Invitation link").inputValue();
  await player.sheetButton("Close").click();
  return new URL(link).pathname;
}

/** Fills in the sheet for a seat, and presses `button`. */
export async function buyIn(player: Player, chips: number, button: string): Promise<void> {
  const sheet = player.page.getByRole("dialog");
  await sheet.getByLabel("Buy-in", { exact: true }).fill(String(chips));
  const name = sheet.getByLabel("Your name");
  if (await name.isVisible()) await name.fill(player.name);
  await player.sheetButton(button).click();
  await expect(sheet).toBeHidden();
}

/** Has whoever is to act fold, past the page, until `done`. */
export async function foldUntil(players: Player[], done: () => Promise<boolean>): Promise<void> {
  const step = async () => {
    if (await done()) return true;
    for (const { page } of players) {
      await page.request.post("/api/games/holdem/move", { data: { kind: "fold" } });
    }
    return done();
  };
  await expect.poll(step, { timeout: 60_000, intervals: [100] }).toBe(true);
}

export async function read({ page }: Player, path: string) {
  return (await page.request.get(path.replace(/^\/(night|club)\//, "/api/$1s/"))).json();
}
