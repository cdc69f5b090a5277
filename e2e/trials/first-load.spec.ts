import { expect, PHONE, test } from "../support/fixtures";

const RUNS = 5;
const LINE = {
  offline: false,
  latency: 150,
  downloadThroughput: 200_000,
  uploadThroughput: 93_750,
};

test("a first load is light, and soon usable on a slow phone", async ({
  arrive,
  browser,
  casino,
}) => {
  const host = await arrive("Ana");
  await host.enter();
  const invitation = await host.openTable({ seats: 6, bots: 2 });
  const plan = { data: { game: "holdem", tier: "low" } };
  const night = await (await host.page.request.post("/api/nights", plan)).json();
  await host.page.close();

  for (const [path, control] of [
    ["/", "Come in"],
    [invitation, "Take a seat"],
    [`/night/${night.id}`, "Sit down early"],
    ["/play/slots", "Come in"],
  ] as const) {
    const [times, sizes]: [number[], number[]] = [[], []];
    for (let run = 0; run < RUNS; run++) {
      const page = await browser.newPage(PHONE);
      const devtools = await page.context().newCDPSession(page);
      let bytes = 0;
      devtools.on("Network.loadingFinished", ({ encodedDataLength }) => {
        bytes += encodedDataLength;
      });
      await devtools.send("Network.enable");
      await devtools.send("Network.emulateNetworkConditions", LINE);
      await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
      await page.goto(casino.url + path, { waitUntil: "commit" });
      const usable = (control: string) =>
        [...document.querySelectorAll("button")].some((button) => button.textContent === control) &&
        performance.now();
      times.push(
        Math.round(Number(await (await page.waitForFunction(usable, control)).jsonValue())),
      );
      await page.waitForLoadState("networkidle");
      sizes.push(bytes);
      await page.close();
    }
    const median = times.sort((a, b) => a - b)[RUNS >> 1];
    console.log(`${path}: ${sizes.join(", ")} bytes; usable after ${times.join(", ")} ms`);
    expect.soft(Math.max(...sizes)).toBeLessThanOrEqual(485_000);
    expect.soft(median).toBeLessThanOrEqual(3200);
  }
});
