import { expect, type Locator, type Page } from "@playwright/test";

export type Point = { x: number; y: number };

/** The longest gap between the two halves of a double tap. */
export const GAP_MS = 330;

type Steered = Performance & { steer?: { real: () => number; ahead: number; stoppedAt?: number } };

/**
 * Taps that do not wait for the page to be ready, as a person's do not. The page's stopwatch is
 * steered meanwhile, so that a gap is the same to it however busy the machine is.
 */
export class Finger {
  constructor(private readonly page: Page) {}

  /** Where a control is, once it can be used. */
  async aim(control: Locator): Promise<Point> {
    await control.click({ trial: true });
    await this.rest();
    const box = await control.boundingBox();
    if (!box) throw new Error(`${control} has gone`);
    return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  }

  tap({ x, y }: Point): Promise<void> {
    return this.page.touchscreen.tap(x, y);
  }

  /** The second tap comes once `between` is done, which is by default the gap itself. */
  async twice(control: Locator, between?: () => Promise<unknown>): Promise<void> {
    const point = await this.aim(control);
    await this.after(
      async () => {
        await this.tap(point);
        await (between?.() ?? this.page.waitForTimeout(GAP_MS));
      },
      () => this.tap(point),
    );
  }

  /** Does `second` one gap after all that happens during `first`. */
  async after(first: () => Promise<unknown>, second: () => Promise<unknown>): Promise<void> {
    await this.steer("stop");
    await first();
    await this.steer("pass", GAP_MS);
    await second();
    await this.steer("run");
  }

  /** Does all of `taps` in no time at all. */
  async atOnce(taps: () => Promise<unknown>): Promise<void> {
    await this.after(taps, async () => {});
  }

  /** Waits until no control is ignoring taps. */
  async rest(): Promise<void> {
    await frame(this.page);
    await expect(this.page.locator("[aria-disabled]")).toHaveCount(0);
  }

  private async steer(how: "stop" | "pass" | "run", ms = 0): Promise<void> {
    await frame(this.page);
    await this.page.evaluate(
      ({ how, ms }) => {
        const watch: Steered = performance;
        watch.steer ??= { real: watch.now.bind(watch), ahead: 0 };
        const { steer } = watch;
        watch.now = () => steer.stoppedAt ?? steer.real() + steer.ahead;
        const now = watch.now() + ms;
        steer.ahead = now - steer.real();
        steer.stoppedAt = how === "run" ? undefined : now;
      },
      { how, ms },
    );
  }
}

export function frame(page: Page): Promise<unknown> {
  return page.evaluate(
    () => new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn))),
  );
}
