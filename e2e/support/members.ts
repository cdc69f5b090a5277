import { Casino } from "./casino";
import { Community } from "./community";
import { test as base, expect } from "./fixtures";
import { chips, type Player } from "./player";

/** Tests under the gogobee bank. */
export const test = base.extend<{ community: Community }>({
  // The community starts it, once the provider's address is known.
  casino: async ({ clocks }, use) => {
    const casino = new Casino(clocks);
    await use(casino);
    await casino.close();
  },
  community: [
    async ({ casino }, use) => {
      const community = new Community(casino);
      await community.start();
      await use(community);
      community.close();
    },
    { auto: true },
  ],
});

export async function signIn(player: Player, url: string): Promise<void> {
  await player.page.goto(url);
  await beginSignIn(player);
  await passProvider(player);
  await expect(player.page).toHaveURL(url);
}

export async function beginSignIn({ page }: Player): Promise<void> {
  // The provider's own pages ask for a web font.
  await page.route(
    ({ hostname }) => hostname !== "127.0.0.1",
    (route) => route.abort(),
  );
  await page.getByRole("link", { name: "Sign in" }).click();
}

export async function passProvider({ page, name }: Player): Promise<void> {
  await page.locator("[name=login]").fill(name);
  await page.locator("[name=password]").fill("anything");
  await page.getByRole("button", { name: "Sign-in" }).click();
  await page.getByRole("button", { name: "Continue" }).click();
}

export async function buy(player: Player, amount: number): Promise<void> {
  await player.page.getByLabel("Chips", { exact: true }).fill(String(amount));
  await player.button(`Buy ${chips(amount)} chips`).click();
}

export const panel = (player: Player, name: string) => player.page.getByRole("region", { name });
