import type { BrowserContext, Locator, Page } from "@playwright/test";

/**
 * The page ignores a tap on a control that has only just taken its place. Playwright waits for that
 * to pass, but on a busy machine it can begin between the waiting and the tap. A person taps again.
 */
type Noting = Window & { tapWasIgnored?: boolean };

/** An ignored tap reaches the window, and never the document. */
export async function noteIgnoredTaps(context: BrowserContext): Promise<void> {
  await context.addInitScript(() => {
    const note = (ignored: boolean) => () => {
      (window as Noting).tapWasIgnored = ignored;
    };
    window.addEventListener("click", note(true), true);
    document.addEventListener("click", note(false), true);
  });
}

type Press = (this: Locator, options?: { trial?: boolean }) => Promise<void>;

let isPatient = false;

/** Makes every locator try a press once more if the page ignored it. */
export function bePatient(page: Page): void {
  if (isPatient) return;
  isPatient = true;
  const locators: Record<string, Press> = Object.getPrototypeOf(page.locator("body"));
  for (const how of ["click", "tap", "check", "uncheck"]) {
    const press = locators[how] as Press;
    locators[how] = async function (options) {
      const wasIgnored = () =>
        this.page()
          .evaluate(() => (window as Noting).tapWasIgnored)
          .catch(() => false);
      try {
        await press.call(this, options);
        if (options?.trial || !(await wasIgnored())) return;
      } catch (error) {
        if (!String(error).includes("did not change its state") || !(await wasIgnored()))
          throw error;
      }
      await press.call(this, options);
    };
  }
}
