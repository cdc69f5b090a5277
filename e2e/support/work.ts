import type { Page } from "@playwright/test";

export type Work = { restyles: number; layouts: number; busyMs: number };

/** What the page's own thread does while `during` runs. */
export async function workDone(page: Page, during: () => Promise<unknown>): Promise<Work> {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
  const read = async () => {
    const { metrics } = await devtools.send("Performance.getMetrics");
    return (name: string) => metrics.find((metric) => metric.name === name)?.value ?? Number.NaN;
  };
  const before = await read();
  await during();
  const after = await read();
  await devtools.detach();
  const more = (name: string) => after(name) - before(name);
  return {
    restyles: more("RecalcStyleCount"),
    layouts: more("LayoutCount"),
    busyMs: Math.round(more("TaskDuration") * 1e4) / 10,
  };
}
