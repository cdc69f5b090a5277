import { networkInterfaces } from "node:os";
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
