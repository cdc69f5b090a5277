import { expect, type Locator } from "@playwright/test";
import type { Player } from "./player";

export type UnoView = {
  your_seat: number;
  phase: string;
  turn: number | null;
  hand: { color: string; value: string; wild: boolean }[];
  playable: number[];
  uno_at: number[];
  catchable: number[];
  jumpable: number[];
  legal: string[];
  game_over: boolean;
  deck: number;
  winner_name: string | null;
  seats: { name: string; cards: number; score: number }[];
};

const colorFor = (view: UnoView) => view.hand.find((card) => !card.wild)?.color ?? "blue";

/** A person at an UNO table, who remembers all that the commentary has told them. */
export class UnoPlayer {
  readonly heard = new Set<string>();

  constructor(readonly player: Player) {}

  get held(): Locator {
    return this.player.page.getByRole("group", { name: "Your cards" }).getByRole("button");
  }

  async openTable(stakes: RegExp, table: { seats: number; bots: number }, sevenZero = false) {
    const { player } = this;
    await player.button("Open an UNO table").click();
    await expect(player.page.getByRole("radiogroup", { name: "Rules" })).toBeVisible();
    await player.page.getByLabel("Stakes").getByRole("radio", { name: stakes }).check();
    if (sevenZero) {
      await player.page.getByText("Choose each rule").click();
      await player.page.getByRole("checkbox", { name: /^7-0/ }).check();
    }
    await player.step("Seats", table.seats);
    await player.step("Bots", table.bots);
    await player.button("Open the table").click();
    await expect(player.page.locator(".yours .stack")).toBeVisible();
    return new URL(player.page.url()).pathname;
  }

  async listen(): Promise<void> {
    const { page } = this.player;
    await page.exposeFunction("hear", (line: string) => this.heard.add(line));
    await page.getByRole("log", { name: "Commentary" }).evaluate((log) => {
      const { hear } = window as unknown as { hear: (line: string | null) => void };
      new MutationObserver((changes) => {
        for (const change of changes) for (const line of change.addedNodes) hear(line.textContent);
      }).observe(log, { childList: true });
    });
  }

  hasHeard(words: RegExp): boolean {
    return [...this.heard].some((line) => words.test(line));
  }

  async table(): Promise<{ view: UnoView; decision: number }> {
    const { view, table } = await this.player.state();
    return { view: view as unknown as UnoView, decision: table?.decision ?? 0 };
  }

  /** Sends a move past the page, which is far quicker than tapping. The page still shows it. */
  async send(move: object): Promise<boolean> {
    return this.player.tryMove("uno", move);
  }

  /** Sends the card that `move` would tap, or else draws or takes the bill. */
  async moveQuickly(view: UnoView, uno: boolean): Promise<void> {
    const [index] = view.playable;
    const kind = index !== undefined ? "play" : view.phase === "stack" ? "take" : "draw";
    expect(await this.send({ kind, index, color: colorFor(view), uno })).toBe(true);
  }

  /** Makes one move on the page. Without `calls`, it lets the countdown run out. */
  async move(view: UnoView, calls: boolean): Promise<void> {
    await this.catchUp(view);
    const [silent] = view.catchable;
    const [index] = view.playable;
    if (silent !== undefined) return this.press(`Catch ${view.seats[silent]?.name}`);
    if (index === undefined) return this.press(view.phase === "stack" ? /^Take/ : "Draw");

    await expect(this.held.and(this.player.page.locator(":enabled"))).toHaveCount(
      view.playable.length,
    );
    await this.held.nth(index).click({ position: { x: 22, y: 22 } });
    if (view.hand[index]?.wild && view.hand.length > 1) {
      await this.press(new RegExp(`^${colorFor(view)}$`, "i"));
    }
    if (view.uno_at.includes(index) && calls) await this.press("UNO!");
  }

  /** Waits for the page to offer this very turn: every move changes the deck or the hand. */
  private async catchUp(view: UnoView): Promise<void> {
    const shows = ({ deck, hand }: UnoView) =>
      document.querySelector(".your-turn") &&
      document.querySelector(".uno-deck .uno-count")?.textContent === String(deck) &&
      document.querySelectorAll(".uno-held").length === hand.length;
    await this.player.page.waitForFunction(shows, view);
  }

  private press(name: string | RegExp): Promise<void> {
    return this.player.button(name).click();
  }
}
