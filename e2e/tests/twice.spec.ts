import { Crawler } from "../support/crawler";
import { expect, PHONE, test } from "../support/fixtures";

const SHARES = 3;

// The front room's controls are shared out, so a new game or page is covered as soon as it has a door.
for (let share = 0; share < SHARES; share++) {
  test(`a second tap does nothing, on any control behind share ${share + 1} of the doors`, async ({
    arrive,
  }) => {
    test.setTimeout(600_000);
    const ana = await arrive("Ana", { ...PHONE, reducedMotion: "reduce" });
    const { page } = ana;
    const crawler = await Crawler.install(page);
    const comeIn = async () => {
      await page.context().clearCookies();
      await page.request.post("/auth/guest", { data: { name: ana.name } });
      await page.goto("/");
      await expect(ana.wallet).toHaveText("5,000");
      await ana.fastForward();
    };
    await comeIn();
    const doors = (await crawler.controls()).length;
    for (let door = share; door < doors; door += SHARES) {
      if (door > share) await comeIn();
      await crawler.enter(door);
    }
    expect(crawler.tapped.size, [...crawler.tapped].join("\n")).toBeGreaterThan(25);
    if (process.env.SHOTS) console.log([...crawler.tapped].join("\n"));
  });
}
