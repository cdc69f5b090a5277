/**
 * Runs in the page, and says which texts are drawn too small and what lies over what. It looks at the
 * topmost sheet if there is one, and ends any animation first.
 */
export function illegible(): string[] {
  const LEAST_TEXT = 10.95;
  /** A card's rank is a drawing, which is as tall as an 11 px capital on a card of this width. */
  const LEAST_CARD = 21.5;
  /** Within one of these, things overlap on purpose, and each still shows what it is. */
  const FANNED =
    ".hole, .bj-cards, .uno-fan, .uno-hand, .uno-deck, .sol-board, .fan, .crowd, .chips, .layout, " +
    ".wheel, .bar-title, .results, .field > span, .map";
  /** These stand over the felt as a sheet does over the page, but may not hide a control. */
  const SLIPS = ".uno-prompt, .uno-slip, .sol-between";
  /** These lie under every card and chair, and have a test of their own. */
  const PASSING = ".bubble, .winnings, .uno-flight, .baize, .wheel, .notice.late";

  type Box = { left: number; top: number; right: number; bottom: number };
  type Thing = { kind: string; part: Element; name: string; box: Box };
  const found: string[] = [];
  const things: Thing[] = [];
  for (const animation of document.getAnimations()) animation.finish();
  const scope = [...document.querySelectorAll("dialog[open]")].pop() ?? document.body;

  const isDrawn = (part: Element) =>
    part.checkVisibility({ opacityProperty: true, visibilityProperty: true }) &&
    !part.closest(".unseen, .sprites");
  const lineage = (part: Element | null): Element[] =>
    part && part !== scope.parentElement ? [part, ...lineage(part.parentElement)] : [];
  const meet = (a: Box, b: Box): Box => ({
    left: Math.max(a.left, b.left),
    top: Math.max(a.top, b.top),
    right: Math.min(a.right, b.right),
    bottom: Math.min(a.bottom, b.bottom),
  });
  const isSolid = (box: Box) => Math.min(box.right - box.left, box.bottom - box.top) > 2;

  function note(kind: string, part: Element, name: string, whole: Box): void {
    const clips = lineage(part).filter((each) => getComputedStyle(each).overflowY !== "visible");
    const box = clips.reduce((box, clip) => meet(box, clip.getBoundingClientRect()), whole);
    // A page that has been scrolled passes under its notices.
    const floats = part.closest(PASSING) ?? (scrollY > 0 && part.closest(".notices"));
    if (isSolid(box) && !floats) things.push({ kind, part, name, box });
  }

  function scaleOf(part: Element): number {
    const toScreen = part instanceof SVGGraphicsElement && part.getScreenCTM();
    if (toScreen) return Math.hypot(toScreen.c, toScreen.d);
    return lineage(part).reduce((scale, each) => {
      const style = getComputedStyle(each);
      const { c, d } = new DOMMatrix(style.transform);
      const own = Number(style.scale.split(" ").pop()) || 1;
      return scale * Math.hypot(c, d) * Math.abs(own) * Number(style.zoom);
    }, 1);
  }

  function measure(part: Element, words: string, pseudo?: string): void {
    const size = Number.parseFloat(getComputedStyle(part, pseudo).fontSize) * scaleOf(part);
    if (size < LEAST_TEXT) found.push(`“${words}” is ${size.toFixed(1)} px`);
  }

  for (const part of [...scope.querySelectorAll("*")].filter(isDrawn)) {
    for (const node of part.childNodes) {
      const words = node instanceof Text && node.data.trim().slice(0, 30);
      if (!words) continue;
      measure(part, words);
      const range = new Range();
      range.selectNode(node);
      // A line's box is taller than its letters.
      for (const { left, right, top, bottom, height } of range.getClientRects()) {
        const box = { left, right, top: top + height / 5, bottom: bottom - height / 5 };
        note("text", part, `“${words}”`, box);
      }
    }
    for (const pseudo of ["::before", "::after"]) {
      const words = /^"(.+)"$/.exec(getComputedStyle(part, pseudo).content)?.[1];
      if (words) measure(part, words, pseudo);
    }
    const box = part.getBoundingClientRect();
    const label = part.getAttribute("aria-label") ?? part.textContent?.trim().slice(0, 30);
    if (part.matches(".card")) {
      if (label && box.width < LEAST_CARD) found.push(`${label} is ${box.width} px wide`);
      note("card", part, label || "a card's back", box);
    } else if (part.matches("a:not(p a, small a), button, input, select, textarea, summary")) {
      if (part.matches("input, select, textarea")) measure(part, label || part.tagName);
      note("control", part, `the control ${label}`, box);
    } else if (part.matches(".plate, .avatar, .pile, .results, .bj-total, .tag, .clock")) {
      note("shape", part, `a ${part.classList[0]}`, box);
    }
  }

  const shares = (a: Thing, b: Thing, group: string) =>
    a.part.closest(group) !== null && a.part.closest(group) === b.part.closest(group);
  const hides = (slip: Thing, under: Thing) =>
    slip.part.closest(SLIPS) && !under.part.closest(SLIPS);
  const isOnPurpose = (a: Thing, b: Thing) =>
    a.part.contains(b.part) ||
    shares(a, b, FANNED) ||
    (a.part.matches(".choice input") && shares(a, b, ".choice")) ||
    (a.part.matches(".plate") && b.kind !== "card" && shares(a, b, ".seat")) ||
    (a.part.closest(".uno-pile") && b.part.closest(".uno-pile")) ||
    (hides(a, b) && !b.part.closest("button:enabled:not(.sol-board *)"));
  things.forEach((a, at) => {
    for (const b of things.slice(0, at)) {
      if (isSolid(meet(a.box, b.box)) && !isOnPurpose(a, b) && !isOnPurpose(b, a)) {
        found.push(`${a.name} and ${b.name} overlap`);
      }
    }
  });
  return [...new Set(found)];
}
