import AxeBuilder from "@axe-core/playwright";
import { expect, type Locator, type Page } from "@playwright/test";
import { Finger } from "./finger";

const SCREENS = {
  small: [360, 640],
  phone: [390, 844],
  sideways: [844, 390],
  desktop: [1440, 900],
};

/** Runs in the page, and says what is wrong with its layout. */
function faults(): string[] {
  const root = document.documentElement;
  const found = root.scrollWidth > root.clientWidth ? ["the page scrolls sideways"] : [];
  const sheet = document.querySelector("dialog[open]");
  if (sheet && sheet.scrollWidth > sheet.clientWidth) found.push("the sheet scrolls sideways");
  // Roulette's list of bets stands in for its layout, and a covered card is tapped by its column.
  const small = ".spot, .sol-card:not(:last-child), p a, small a";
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
  for (const [screen, [width = 0, height = 0]] of Object.entries(SCREENS)) {
    await page.setViewportSize({ width, height });
    await new Finger(page).rest();
    expect.soft(await page.evaluate(faults), `${name}, ${screen}`).toEqual([]);
    if (process.env.SHOTS)
      await page.screenshot({ path: `${process.env.SHOTS}/${name}-${screen}.png` });
  }
  if (before) await page.setViewportSize(before);
  const axe = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ["violations"] });
  const serious = (await axe.analyze()).violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.target).join(", ")}`);
  expect.soft(serious, name).toEqual([]);
}

/** The texts within `where` that are drawn under 11 px. */
export function smallPrint(where: Locator): Promise<string[]> {
  return where.evaluate((root) =>
    [...root.querySelectorAll("*")]
      .filter((part) => part.checkVisibility())
      .filter((part) =>
        [...part.childNodes].some((node) => node instanceof Text && node.data.trim()),
      )
      .filter((part) => Number.parseFloat(getComputedStyle(part).fontSize) < 10.95)
      .map((part) => part.textContent ?? ""),
  );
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

/** On the smallest phone's side, the parts of a table's page must not lie over each other. */
export async function inspectSideways(page: Page, name: string): Promise<void> {
  const before = page.viewportSize();
  await page.setViewportSize({ width: 568, height: 320 });
  await new Finger(page).rest();
  const overlaps = await page.evaluate(() => {
    const all = ".bar, .over-floor, .room > .floor, .dock-note, .sizing, .dock-buttons";
    const parts = [...document.querySelectorAll(all)].map((part) => ({
      name: part.className,
      box: part.getBoundingClientRect(),
    }));
    const meet = (a: DOMRect, b: DOMRect) =>
      Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
      Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
    return parts.flatMap(({ name, box }, at) => [
      ...(box.top < -1 || box.bottom > innerHeight + 1 ? [`${name} is off the screen`] : []),
      ...parts
        .slice(0, at)
        .filter((other) => meet(box, other.box))
        .map((other) => `${name} is over ${other.name}`),
    ]);
  });
  expect.soft(overlaps, name).toEqual([]);
  if (process.env.SHOTS) await page.screenshot({ path: `${process.env.SHOTS}/${name}-568.png` });
  if (before) await page.setViewportSize(before);
}
