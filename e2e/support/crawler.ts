import { errors, expect, type Page } from "@playwright/test";
import { Finger, frame } from "./finger";

/** These end a visit or a game, so they are tried when nothing else is left. */
const PARTING = /^(Close|Go back|Sit out|Pause)$|get up|sign out|close table/i;
/** How often a game is pressed on, in the hope of controls that have not been seen. */
const NUDGES = 3;

type Control = { key: string; name: string; leaves: boolean };
type Probed = Window & { acted?: string[]; controls?: Element[] };

/** Runs in the page. It notes each click that gets to a control, and each sheet that is shut. */
function probe(): void {
  const acted: string[] = [];
  (window as Probed).acted = acted;
  const note = ({ target }: Event) => {
    const control = (target as Element).closest("a, button, input, select, summary");
    const isHarmless = control?.closest(
      "[data-repeats], select, [type=range], [type=text], [type=password]",
    );
    if (control && !isHarmless) acted.push(control.ariaLabel ?? control.textContent ?? "");
  };
  document.addEventListener("click", note, true);
  document.addEventListener("close", () => acted.push("a sheet shut"), true);
}

/** Runs in the page. A crowd of one kind, such as a keyboard's letters, has one key. */
function usable(): Control[] {
  const sheet = [...document.querySelectorAll("dialog[open]")].at(-1);
  const where = sheet?.ariaLabel ?? location.pathname.replace(/^(\/table|\/rules)\/.*/, "$1");
  const skipped = ":disabled, [inert] *, [download], [target], [rel=external]";
  const controls = [
    ...(sheet ?? document).querySelectorAll("a, button, summary, [type=checkbox], [type=radio]"),
  ].filter((control) => control.checkVisibility() && !control.matches(skipped));
  (window as Probed).controls = controls;
  return controls.map((control) => {
    const name = control.ariaLabel ?? (control.closest("label") ?? control).textContent ?? "";
    const crowd = control.closest("[role=radiogroup], nav, [data-acts]:not(.dock), .layout");
    const kind = crowd?.className ?? name.replace(/[\d,]+/g, "#").trim();
    return { key: `${where}: ${kind}`, name: name.trim(), leaves: control.matches("a") };
  });
}

/** Taps every control that it can reach twice, and expects the second tap to do nothing. */
export class Crawler {
  readonly tried = new Set<string>();
  private readonly finger: Finger;

  private constructor(private readonly page: Page) {
    this.finger = new Finger(page);
  }

  /** Call it before the page loads. */
  static async install(page: Page): Promise<Crawler> {
    await page.addInitScript(probe);
    return new Crawler(page);
  }

  async controls(): Promise<Control[]> {
    await expect(this.page.locator(".loading")).toHaveCount(0);
    await this.finger.rest();
    return this.page.evaluate(usable);
  }

  /** Tries the front room's control in this place, and then all that lies behind it. */
  async enter(door: number): Promise<void> {
    await this.controls();
    await this.tapTwice(door);
    for (let nudges = 0; !(await this.isInFrontRoom()); ) {
      const controls = await this.controls();
      const fresh = controls.filter(({ key }) => !this.tried.has(key));
      const staying = fresh.find(({ name, leaves }) => !leaves && !PARTING.test(name));
      if (!staying && !(await this.isInSheet()) && nudges++ < NUDGES && (await this.nudge()))
        continue;
      const next = staying ?? fresh.find(({ leaves }) => !leaves) ?? fresh[0];
      if (next) await this.explore(next, controls.indexOf(next));
      else if (await this.isInSheet()) await this.page.keyboard.press("Escape");
      else return;
    }
  }

  /** A control that opens a sheet is come back to, for as long as that finds something new. */
  private async explore({ key }: Control, place: number): Promise<void> {
    const wasInSheet = await this.isInSheet();
    this.tried.add(key);
    await this.tapTwice(place);
    if (wasInSheet || !(await this.isInSheet())) return;
    const isNew = (each: Control) => !this.tried.has(each.key) && each.name !== "Close";
    if ((await this.controls()).some(isNew)) this.tried.delete(key);
  }

  private async tapTwice(place: number): Promise<void> {
    const point = await this.page.evaluate((place) => {
      const control = (window as Probed).controls?.[place];
      control?.scrollIntoView({ block: "nearest" });
      const { x = 0, y = 0, width = 0, height = 0 } = control?.getBoundingClientRect() ?? {};
      return { x: x + width / 2, y: y + height / 2 };
    }, place);
    const acted = () => this.page.evaluate(() => (window as Probed).acted?.splice(0));
    let first: string[] | undefined;
    await this.finger.after(
      async () => {
        await acted();
        await this.finger.tap(point);
        // Long enough for an answer over loopback. One that is later only makes the check weaker.
        await this.page.waitForTimeout(120);
        await this.page.waitForLoadState();
        await frame(this.page);
        first = await acted();
      },
      async () => {
        if (!first?.length) return;
        await this.finger.tap(point);
        await frame(this.page);
        expect.soft(await acted(), `a second tap on “${first[0]}”`).toEqual([]);
      },
    );
  }

  private async nudge(): Promise<boolean> {
    if ((await this.page.locator(".dock").count()) === 0) return false;
    const move = this.page.locator(".dock button:is(.gold, .call):enabled").last();
    await move.click({ timeout: 2000 }).catch((error) => {
      if (!(error instanceof errors.TimeoutError)) throw error;
    });
    return true;
  }

  private async isInSheet(): Promise<boolean> {
    return (await this.page.locator("dialog[open]").count()) > 0;
  }

  private async isInFrontRoom(): Promise<boolean> {
    return new URL(this.page.url()).pathname === "/" && !(await this.isInSheet());
  }
}
