import { errors, expect, type Page } from "@playwright/test";
import { Finger, frame } from "./finger";

/** These end a visit or a game, so they are tried when nothing else is left. */
const PARTING = /^(Sit out|Pause)$|get up|lose it/i;
/** How often a game is pressed on, in the hope of controls that have not been seen. */
const NUDGES = 3;
/** Long enough for an answer over loopback. One that is later only makes the check weaker. */
const ANSWER_MS = 120;

type Control = {
  key: string;
  name: string;
  sheet?: string | null;
  isLink: boolean;
  isMain: boolean;
};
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
    if (!control || isHarmless) return;
    acted.push(control.ariaLabel ?? (control.closest("label") ?? control).textContent ?? "");
  };
  document.addEventListener("click", note, true);
  document.addEventListener("close", () => acted.push("a sheet shut"), true);
}

/** Runs in the page. A crowd of one kind, such as a keyboard's letters, has one key. */
function usable(): Control[] {
  const sheet = [...document.querySelectorAll("dialog[open]")].at(-1);
  const where = sheet?.ariaLabel ?? location.pathname.replace(/^(\/table|\/rules)\/.*/, "$1");
  const loadsAPage = "[download], [target], [rel=external], [method=post] *";
  const skipped = `:disabled, [inert] *, ${loadsAPage}`;
  const controls = [
    ...(sheet ?? document).querySelectorAll("a, button, summary, [type=checkbox], [type=radio]"),
  ].filter((control) => control.checkVisibility() && !control.matches(skipped));
  (window as Probed).controls = controls;
  return controls.map((control) => {
    const name = control.ariaLabel ?? (control.closest("label") ?? control).textContent ?? "";
    const crowd = control.closest(
      "[role=radiogroup], nav, [data-acts]:not(.dock), .layout, .switch, .avatar-picker, .reactions",
    );
    const kind = crowd?.className ?? name.replace(/[\d,]+/g, "#").trim();
    return {
      key: `${where}: ${kind}`,
      name: name.trim(),
      sheet: sheet?.ariaLabel,
      isLink: control.matches("a"),
      isMain: control.matches(".dock button.gold"),
    };
  });
}

/** Taps every control that it can reach twice, and expects the second tap to do nothing. */
export class Crawler {
  readonly tapped = new Set<string>();
  /** What need not be tapped again behind this door. */
  private readonly done = new Set<string>();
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
  async enter(place: number): Promise<void> {
    const door = (await this.controls())[place]?.key;
    const stays = ({ name, isLink, key }: Control) =>
      key === door || !(isLink || PARTING.test(name));
    const opensSheet = new Set<string>();
    this.done.clear();
    for (const may of [stays, () => true]) {
      const isNew = (control: Control) => may(control) && !this.done.has(control.key);
      for (const key of opensSheet) this.done.delete(key);
      for (let nudges = may === stays ? NUDGES : 0; ; ) {
        const controls = await this.controls();
        const [sheet, isFront] = [controls[0]?.sheet, new URL(this.page.url()).pathname === "/"];
        const fresh = controls.filter(
          (each) => isNew(each) && (sheet || !isFront || each.key === door),
        );
        const next =
          fresh.find((each) => each.isMain) ??
          fresh.find((each) => !each.isLink && each.name !== "Close") ??
          fresh[0];
        if (next) {
          this.done.add(next.key);
          await this.tapTwice(controls.indexOf(next));
          this.tapped.add(next.key);
          // It is come back to for as long as its sheet has something new.
          const inside = (await this.controls()).filter((each) => !sheet && each.sheet);
          if (inside.length > 0) opensSheet.add(next.key);
          if (inside.some(isNew)) this.done.delete(next.key);
        } else if (sheet) await this.page.keyboard.press("Escape");
        else if (nudges-- > 0) await this.nudge();
        else break;
      }
    }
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
        await this.page.waitForTimeout(ANSWER_MS);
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

  private async nudge(): Promise<void> {
    if ((await this.page.locator(".dock").count()) === 0) return;
    const move = this.page.locator(".dock button:is(.gold, .call):enabled").last();
    await move.click({ timeout: 2000 }).catch((error) => {
      if (!(error instanceof errors.TimeoutError)) throw error;
    });
    await this.page.waitForTimeout(ANSWER_MS);
  }
}
