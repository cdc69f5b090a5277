import { expect, type Locator, type Page, type Request } from "@playwright/test";

/** Far from the server's time, since nothing may depend on the device's own. */
const DEVICE_TIME = new Date("2001-01-01T00:00:00Z");
const STEPS = 30;

/** A page's clock, which a test can stop and step, so that a limit is in the page's own time. */
export class PageClock {
  private constructor(private readonly page: Page) {}

  /** Call it before the page loads. The clock runs as usual until it is stopped. */
  static async install(page: Page): Promise<PageClock> {
    await page.clock.install({ time: DEVICE_TIME });
    return new PageClock(page);
  }

  async stop(): Promise<void> {
    // Only a date that is standing still can be paused at without a jump.
    await this.page.clock.setFixedTime(DEVICE_TIME);
    await this.page.clock.pauseAt(DEVICE_TIME);
  }

  async resume(): Promise<void> {
    await this.page.clock.setSystemTime(DEVICE_TIME);
    await this.page.clock.resume();
  }

  /** Steps the stopped clock until `done`, or by `ms` in all. `instant` requests take no time. */
  async stepUntil(done: () => Promise<boolean>, ms: number, instant?: RegExp): Promise<void> {
    const answers: Promise<unknown>[] = [];
    const note = (request: Request) => {
      if (instant?.test(request.url())) answers.push(request.response());
    };
    this.page.on("request", note);
    for (let step = 0; step < STEPS && !(await done()); step++) {
      await this.page.clock.runFor(Math.floor(ms / STEPS));
      await Promise.all(answers);
    }
    this.page.off("request", note);
  }

  async expectWithin(ms: number, shown: Locator, instant?: RegExp): Promise<void> {
    await this.stepUntil(() => shown.isVisible(), ms, instant);
    await expect(shown).toBeVisible();
  }
}
