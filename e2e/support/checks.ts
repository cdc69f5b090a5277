import AxeBuilder from "@axe-core/playwright";
import { expect, type Locator, type Page } from "@playwright/test";
import { Finger } from "./finger";
import { illegible } from "./legibility";

const SCREENS = [
  { width: 320, height: 568 },
  { width: 360, height: 640 },
  { width: 390, height: 844 },
  { width: 568, height: 320 },
  { width: 640, height: 360 },
  { width: 1440, height: 900 },
];

/** Runs in the page, and says what is wrong with its layout. */
function faults(): string[] {
  const root = document.documentElement;
  const found = root.scrollWidth > root.clientWidth ? ["the page scrolls sideways"] : [];
  const sheet = document.querySelector("dialog[open]");
  if (sheet && sheet.scrollWidth > sheet.clientWidth) found.push("the sheet scrolls sideways");
  // Roulette's list of bets stands in for its layout, and a covered card is tapped by its column.
  const bigHand = innerHeight <= 340 ? ", .uno-hand:has(> :nth-child(19)) > *" : "";
  const small = `.spot, .sol-card:not(:last-child), p a, small a${bigHand}`;
  for (const part of document.querySelectorAll(".bar, .cabinet, .dock-note, .dock-buttons")) {
    const { top, bottom } = part.getBoundingClientRect();
    if (top < -1 || bottom > innerHeight + 1) found.push(`${part.className} is off the screen`);
  }
  for (const control of (sheet ?? document).querySelectorAll("a, button, input, select, summary")) {
    if (!control.checkVisibility({ visibilityProperty: true }) || control.closest("[inert]"))
      continue;
    const target = control.closest(".switch") ?? control;
    const box = target.getBoundingClientRect();
    const name = control.getAttribute("aria-label") ?? control.textContent?.trim();
    if (Math.min(box.width, box.height) < 43.5 && !control.matches(small)) {
      found.push(`${name} is ${Math.round(box.width)} by ${Math.round(box.height)}`);
    }
    if (sheet || !control.closest(".room, .parlour") || control.closest(".chat")) continue;
    // These scroll once they have less room than they can be read in.
    const isTiny = innerWidth < 360 || innerHeight < 390;
    const scroller = control.closest(
      `.floor:has(> .arena)${isTiny ? ", .tv-studio, .hm-room" : ""}`,
    );
    if (scroller && scroller.scrollHeight > scroller.clientHeight) continue;
    const under = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
    const inView =
      box.x > -1 && box.y > -1 && box.right < innerWidth + 1 && box.bottom < innerHeight + 1;
    if (!inView || (!target.contains(under) && !control.matches(`${small}, .sol-place`))) {
      found.push(`${name} is out of reach`);
    }
  }
  return found;
}

/** Checks the page as it stands on each screen, and then with axe. Set SHOTS to a folder to see it. */
export async function inspect(page: Page, name: string): Promise<void> {
  const before = page.viewportSize();
  for (const screen of SCREENS) {
    const size = `${screen.width}x${screen.height}`;
    await page.setViewportSize(screen);
    await new Finger(page).rest();
    const found = [...(await page.evaluate(illegible)), ...(await page.evaluate(faults))];
    expect.soft(found, `${name}, ${size}`).toEqual([]);
    if (process.env.SHOTS)
      await page.screenshot({ path: `${process.env.SHOTS}/${name}-${size}.png` });
  }
  if (before) await page.setViewportSize(before);
  await page.evaluate(() => {
    for (const animation of document.getAnimations()) animation.finish();
  });
  const axe = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ["violations"] });
  const serious = (await axe.analyze()).violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.target).join(", ")}`);
  expect.soft(serious, name).toEqual([]);
}

/** Tabs to one of `controls` and presses Enter. */
export async function press(controls: Locator): Promise<void> {
  await expect(controls.first()).toBeEnabled();
  const { keyboard } = controls.page();
  const focused = () => controls.evaluateAll((all) => all.some((each) => each.matches(":focus")));
  for (let tabs = 0; !(await focused()); tabs++) {
    if (tabs > 90) throw new Error(`Tab never reaches ${controls}`);
    await keyboard.press("Tab");
  }
  await new Finger(controls.page()).rest();
  await keyboard.press("Enter");
}
