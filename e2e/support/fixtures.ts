import { type BrowserContextOptions, test as base, expect } from "@playwright/test";
import { Casino, type Clocks } from "./casino";
import { Network } from "./network";
import { bePatient, noteIgnoredTaps } from "./patience";
import { Player } from "./player";

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
export const SMALL_PHONE = { ...PHONE, viewport: { width: 360, height: 640 } };
export const DESKTOP = { viewport: { width: 1440, height: 900 } };

type Fixtures = {
  clocks: Clocks;
  casino: Casino;
  /** Gives a new person a browser and a network of their own. */
  arrive: (name: string, device?: BrowserContextOptions) => Promise<Player>;
};

export const test = base.extend<Fixtures>({
  clocks: [{ turnSeconds: 60, idleSeconds: 600 }, { option: true }],

  casino: async ({ clocks }, use) => {
    const casino = new Casino(clocks);
    await casino.start();
    await use(casino);
    await casino.close();
  },

  arrive: async ({ browser, casino }, use) => {
    const players: Player[] = [];
    const crashes: string[] = [];
    await use(async (name, device = PHONE) => {
      const network = new Network(casino.port);
      const context = await browser.newContext({ baseURL: await network.open(), ...device });
      await noteIgnoredTaps(context);
      context.on("weberror", (crash) => crashes.push(crash.error().message));
      context.on(
        "console",
        (line) => /panicked|Content.Security.Policy/.test(line.text()) && crashes.push(line.text()),
      );
      const player = new Player(name, await context.newPage(), network);
      bePatient(player.page);
      players.push(player);
      return player;
    });
    for (const { page, network } of players) {
      await page.context().close();
      network.close();
    }
    expect(crashes).toEqual([]);
  },
});

/** Guests who have no page open. */
export async function guests(arrive: Fixtures["arrive"], names: string[]): Promise<Player[]> {
  const players: Player[] = [];
  for (const name of names) {
    const player = await arrive(name, SMALL_PHONE);
    await player.signIn();
    players.push(player);
  }
  return players;
}

export { expect };
