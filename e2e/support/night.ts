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

/** Has everyone try each of `moves`, past the page, until `done`. */
export async function moveUntil(
  players: Player[],
  moves: string[],
  done: () => Promise<boolean>,
  game = "holdem",
): Promise<void> {
  const step = async () => {
    for (const player of players) {
      for (const kind of moves) {
        if (await done()) return true;
        await player.tryMove(game, { kind });
      }
    }
    return done();
  };
  await expect.poll(step, { timeout: 60_000, intervals: [100] }).toBe(true);
}

export const foldUntil = (players: Player[], done: () => Promise<boolean>) =>
  moveUntil(players, ["fold"], done);

export async function read({ page }: Player, path: string) {
  return (await page.request.get(path.replace(/^\/(night|club|tournament)\//, "/api/$1s/"))).json();
}
