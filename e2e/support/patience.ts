import type { BrowserContext, Locator } from "@playwright/test";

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

/** The same control, with a `click` and a `tap` that try once more if the page ignored them. */
export function patiently(control: Locator): Locator {
  const wasIgnored = () =>
    control
      .page()
      .evaluate(() => (window as Noting).tapWasIgnored)
      .catch(() => false);
  for (const how of ["click", "tap"] as const) {
    const press = control[how].bind(control);
    control[how] = async (options?: Parameters<Locator["tap"]>[0]) => {
      await press(options);
      if (!options?.trial && (await wasIgnored())) await press(options);
    };
  }
  return control;
}
