import { expect, type Locator } from "@playwright/test";
import type { Player } from "./player";

type UnoView = {
  your_seat: number;
  phase: string;
  turn: number | null;
  hand: { color: string; value: string; wild: boolean }[];
  playable: number[];
  uno_at: number[];
  catchable: number[];
  color: string;
  ante: number;
  stack: number;
  winner_name: string | null;
  seats: { name: string; cards: number }[];
};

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
    await player.page.getByRole("radio", { name: stakes }).check();
    if (sevenZero) await player.page.getByRole("checkbox", { name: /^7-0/ }).check();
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

  /** Cuts the pauses between events to nothing, and leaves longer timers such as the countdown. */
  async fastForward(): Promise<void> {
    await this.player.page.evaluate(() => {
      const wait = window.setTimeout;
      const hurried = (run: TimerHandler, ms = 0) => wait(run, ms <= 1200 ? 0 : ms);
      window.setTimeout = hurried as typeof wait;
    });
  }

  async table(): Promise<{ view: UnoView; decision: number }> {
    const { view, table } = await this.player.state();
    return { view: view as unknown as UnoView, decision: table?.decision ?? 0 };
  }

  /** Makes one move on the page. Without `calls`, it lets the countdown run out. */
  async move(view: UnoView, calls: boolean): Promise<void> {
    const [silent] = view.catchable;
    const index = view.playable.at(-1);
    if (silent !== undefined) return this.press(`Catch ${view.seats[silent]?.name}`);
    if (index === undefined) return this.press(view.phase === "stack" ? /^Take/ : "Draw");

    await expect(this.held.and(this.player.page.locator(":enabled"))).toHaveCount(
      view.playable.length,
    );
    await this.held.nth(index).click({ position: { x: 22, y: 22 } });
    if (view.hand[index]?.wild && view.hand.length > 1) {
      const color = view.hand.find((card) => !card.wild)?.color ?? "blue";
      await this.press(new RegExp(`^${color}$`, "i"));
    }
    if (view.uno_at.includes(index) && calls) await this.press("UNO!");
  }

  private press(name: string | RegExp): Promise<void> {
    return this.player.button(name).click();
  }
}
