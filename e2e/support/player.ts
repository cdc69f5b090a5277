import { errors, expect, type Locator, type Page } from "@playwright/test";
import { Finger } from "./finger";
import type { Network } from "./network";

export const STARTING_CHIPS = 5000;
/** What the page says when nothing more will happen until the player acts. */
export const BETWEEN_HANDS = /Deal when|out of chips/;

type SeatView = {
  name: string;
  bot: boolean;
  stack: number;
  bet: number;
  state: string;
  cards: string[];
};

export type PlayerState = {
  chips: number;
  table: { id: string; version: number; decision: number; deadline_ms: number | null } | null;
  view: {
    your_seat: number;
    hand_no: number;
    phase: string;
    street: string;
    board: string[];
    stack: number;
    seats: SeatView[];
  } | null;
};

export const chips = (count: number) => count.toLocaleString("en-US");

/** Someone at a browser, who does things the way that a person would. */
export class Player {
  constructor(
    readonly name: string,
    readonly page: Page,
    readonly network: Network,
  ) {}

  button(name: string | RegExp): Locator {
    return this.page.getByRole("button", { name, exact: true });
  }

  sheetButton(name: string): Locator {
    return this.page.getByRole("dialog").getByRole("button", { name, exact: true });
  }

  link(name: string | RegExp): Locator {
    return this.page.getByRole("link", { name });
  }

  get finger(): Finger {
    return new Finger(this.page);
  }

  get note(): Locator {
    return this.page.locator(".dock-note");
  }

  get checkOrCall(): Locator {
    return this.page.getByRole("button", { name: /^(Check|Call)/, disabled: false });
  }

  get results(): Locator {
    return this.page.locator(".results p");
  }

  get wallet(): Locator {
    return this.page.getByLabel("Chips in your wallet");
  }

  seatOf(name: string): Locator {
    return this.page.locator(".seat", { has: this.page.getByText(name, { exact: true }) });
  }

  async cards(): Promise<string[]> {
    const faces = this.page.locator(".yours .face");
    await expect(faces).toHaveCount(2);
    return faces.evaluateAll((all) => all.map((card) => card.getAttribute("data-card") ?? ""));
  }

  /** What the server says, asked without the page's help. */
  async state(): Promise<PlayerState> {
    return (await this.page.request.get("/api/games/table")).json();
  }

  /** The player's latest round, as the server has it. */
  async round() {
    return (await (await this.page.request.get("/api/games/table")).json()).round;
  }

  /** Sends a command past the page, and gives the state after it. */
  async send(command: object) {
    const answer = await this.page.request.post("/api/command", { data: command });
    await expect(answer).toBeOK();
    return answer.json();
  }

  /** Becomes a guest without opening a page. */
  async signIn(): Promise<void> {
    await expect(
      await this.page.request.post("/auth/guest", { data: { name: this.name } }),
    ).toBeOK();
  }

  /** Tries a move past the page, and says whether it was taken. */
  async tryMove(game: string, move: object): Promise<boolean> {
    return (await this.page.request.post(`/api/games/${game}/move`, { data: move })).ok();
  }

  /** Opens a table past the page, goes to it, and gives the path of its invitation. */
  async sit(table: object): Promise<string> {
    const path = `/table/${(await this.send({ action: "sit", ...table })).table.id}`;
    await this.page.goto(path);
    await expect(this.page.locator(".yours .stack")).toBeVisible();
    return path;
  }

  async walkUpTo(game: string): Promise<void> {
    await this.link(game).click();
    await expect(this.page.getByRole("heading", { name: game })).toBeVisible();
  }

  async expectLine(line: "socket" | "stream" | "poll" | "down", timeout = 30_000): Promise<void> {
    const isLine = (line: string) => document.querySelector(`.light[data-line=${line}]`);
    await this.page.waitForFunction(isLine, line, { timeout, polling: 20 });
  }

  /** From now, notes each state of the texts under these selectors, however briefly it shows. */
  async record(...selectors: string[]): Promise<(texts: (string | RegExp)[]) => Promise<void>> {
    const states = await this.page.evaluateHandle((selectors) => {
      const seen = new Set<string>();
      const read = (where: string) =>
        [...document.querySelectorAll(where)].map((each) => each.textContent?.trim());
      const changes = { subtree: true, childList: true, characterData: true, attributes: true };
      const note = () => seen.add(JSON.stringify(selectors.flatMap(read)));
      new MutationObserver(note).observe(document.body, changes);
      return seen;
    }, selectors);
    const seen = () => states.evaluate((seen) => [...seen].map((state) => JSON.parse(state)));
    const like = (text: string | RegExp) =>
      typeof text === "string" ? text : expect.stringMatching(text);
    return (texts) => expect.poll(seen).toContainEqual(texts.map(like));
  }

  /** Cuts the pauses between events to nothing, and leaves longer timers such as the countdown. */
  async fastForward(): Promise<void> {
    await this.page.evaluate(() => {
      const wait = window.setTimeout;
      const hurried = (run: TimerHandler, ms = 0) => wait(run, ms <= 1200 ? 0 : ms);
      window.setTimeout = hurried as typeof wait;
    });
  }

  async enter(): Promise<void> {
    await this.page.goto("/");
    await this.page.getByLabel("Your name").fill(this.name);
    await this.button("Come in").click();
    await expect(this.wallet).toHaveText(chips(STARTING_CHIPS));
  }

  /** Opens a table at 5/10 with 1,000 chips, and gives the path of its invitation. */
  async openTable(table: { seats: number; bots: number }): Promise<string> {
    await this.button("Open a Hold'em table").click();
    await this.step("Seats", table.seats);
    await this.step("Bots", table.bots);
    await this.button("Open the table").click();
    await expect(this.page.locator(".yours .stack")).toHaveText("1,000");
    return new URL(this.page.url()).pathname;
  }

  async accept(invitation: string, buyIn: string): Promise<void> {
    await this.page.goto(invitation);
    await this.button("Take a seat").click();
    await this.page.getByLabel("Your name").fill(this.name);
    await this.page.getByLabel("Buy-in", { exact: true }).fill(buyIn);
    await this.button("Sit down").click();
    await expect(this.page.getByRole("dialog")).toBeHidden();
  }

  async choose(item: string): Promise<void> {
    await this.button("Table menu").click();
    await this.sheetButton(item).click();
  }

  /** Deals against bots until there is a decision to make, since they may all fold first. */
  async dealUntilTurn(): Promise<void> {
    await this.pressUntil(
      this.page.getByRole("button", { name: "Deal", exact: true, disabled: false }),
      this.checkOrCall,
    );
  }

  async checkDownUntil(end: Locator): Promise<void> {
    await this.pressUntil(this.checkOrCall, end);
  }

  /** Plays the running hand against bots to its end. */
  async finishHand(): Promise<void> {
    await this.checkDownUntil(this.note.filter({ hasText: BETWEEN_HANDS }));
    await expect(this.results.first()).toContainText(/wins?|splits?/);
  }

  /** Refills a stack that the last hand emptied. */
  async rebuyIfBroke(): Promise<void> {
    if ((await this.state()).view?.stack !== 0) return;
    await this.button("Top up").click();
    await this.button("Add chips").click();
    await expect(this.page.getByRole("dialog")).toBeHidden();
  }

  async pressUntil(button: Locator, end: Locator): Promise<void> {
    for (;;) {
      await button.or(end).first().waitFor({ timeout: 60_000 });
      if (await end.first().isVisible()) return;
      // The table can move on between this look and the press, and then it needs another look.
      await button.click({ timeout: 2000 }).catch((error) => {
        if (!(error instanceof errors.TimeoutError)) throw error;
      });
    }
  }

  async step(label: string, wanted: number): Promise<void> {
    const stepper = this.page.getByRole("group", { name: label });
    const shown = Number(await stepper.locator("output").textContent());
    const button = stepper.getByRole("button", { name: wanted > shown ? "More" : "Fewer" });
    for (let left = Math.abs(wanted - shown); left > 0; left--) await button.click();
  }
}
