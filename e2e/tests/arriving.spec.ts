import { networkInterfaces } from "node:os";
import type { Route } from "@playwright/test";
import { DESKTOP, expect, test } from "../support/fixtures";

test("an invitation made at localhost opens by the machine's own address", async ({
  arrive,
  casino,
}) => {
  const own = Object.values(networkInterfaces())
    .flat()
    .flatMap((found) => (found?.family === "IPv4" && !found.internal ? [found.address] : []));
  test.skip(own.length === 0, "This machine is on no network.");
  await casino.restartWith(`--listen=0.0.0.0:${casino.port}`);
  const ana = await arrive("Ana", DESKTOP);
  await ana.enter();
  await ana.openTable({ seats: 2, bots: 0 });
  await ana.button("Invite friends").click();
  const link = await ana.page.getByLabel("Invitation link").inputValue();
  expect(own).toContain(new URL(link).hostname);
  const ben = await arrive("Ben");
  await ben.accept(link, "500");
  await ben.cards();
});

test("a link's chunks are asked for before the program runs, and only once", async ({ arrive }) => {
  const host = await arrive("Ana");
  await host.signIn();
  const sat = await host.send({ action: "sit", game: "omaha", tier: "low", buyin: 1000 });
  const plan = { data: { game: "holdem", tier: "low" } };
  const night = await (await host.page.request.post("/api/nights", plan)).json();
  for (const [path, control, early] of [
    ["/", "Come in", ["front"]],
    [`/table/${sat.table.id}`, "Take a seat", ["tables"]],
    [`/night/${night.id}`, "Sit down early", ["nights"]],
    ["/play/slots", "Come in", ["house", "house_slots"]],
  ] as const) {
    const { page } = await arrive("Ben");
    const asked: string[] = [];
    page.on("request", (request) => asked.push(...(/\w+(?=\.chunk)/.exec(request.url()) ?? [])));
    await page.addInitScript(() => {
      const instantiate = WebAssembly.instantiateStreaming;
      const released = new Promise((release) => window.addEventListener("release", release));
      WebAssembly.instantiateStreaming = (...all) => released.then(() => instantiate(...all));
    });
    await page.goto(path);
    await expect.poll(() => asked).toEqual(early);
    await page.evaluate(() => window.dispatchEvent(new Event("release")));
    await page.getByRole("button", { name: control }).waitFor();
    expect(asked).toEqual([...new Set(asked)]);
    await page.close();
  }
});

test("an invitation can be taken up while its game's drawings are on their way", async ({
  arrive,
}) => {
  const [ana, ben] = [await arrive("Ana"), await arrive("Ben")];
  await ana.signIn();
  const { table } = await ana.send({ action: "sit", game: "omaha", tier: "low", buyin: 1000 });
  const held = new Promise<Route>((hold) => ben.page.route("**/tables_holdem.chunk", hold));
  await ben.page.goto(`/table/${table.id}`);
  await expect(ben.page.locator("meta[name=game]")).toHaveAttribute("content", "omaha");
  await ben.button("Take a seat").click();
  await ben.page.getByLabel("Your name").fill("Ben");
  await expect(ben.page.locator(".arena")).toHaveCount(0);
  await (await held).continue();
  await ben.seatOf("Ana").locator(".stack").waitFor();
  await ben.button("Sit down").click();
  await expect(ben.page.locator(".yours .stack")).toBeVisible();
});

test("a browser that lacks what the casino needs is told so", async ({ arrive }) => {
  for (const lacking of ["color-mix", "container-type", ":has"]) {
    const { page } = await arrive("Ana");
    await page.addInitScript((lacking) => {
      CSS.supports = (feature: string) => !feature.includes(lacking);
    }, lacking);
    // Such a browser may not even parse the program.
    await page.route("**/main.js", (route) =>
      route.fulfill({ contentType: "text/javascript", body: "not JavaScript" }),
    );
    await page.goto("/");
    await expect(page.getByRole("status")).toContainText("It needs Safari 16.2");
  }
  const { page } = await arrive("Ben");
  await page.addInitScript(() => Reflect.deleteProperty(window, "WebAssembly"));
  await page.goto("/");
  await expect(page.getByRole("status")).toContainText("needs WebAssembly");
});

test("each style that a supported browser knows only by a prefix has it", async ({
  casino,
  request,
}) => {
  const text = async (path: string) => (await request.get(casino.url + path)).text();
  const client = /\/app\/\w+\/style\.css/.exec(await text("/"))?.[0] ?? "";
  const styles = (await text(client)) + (await text("/plain.css"));
  const needy = [...styles.matchAll(/(.*)\n +((?:user-select|mask[a-z-]*|backdrop-filter):.*)/g)];
  expect(needy.length).toBeGreaterThan(0);
  for (const [, before, style] of needy) expect(before?.trim()).toBe(`-webkit-${style}`);
});
