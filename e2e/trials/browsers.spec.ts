import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { expect, test } from "../support/fixtures";

const BROWSERS = {
  Firefox: { driver: "geckodriver", options: {} },
  WebKitGTK: {
    driver: "WebKitWebDriver",
    options: { "webkitgtk:browserOptions": { args: ["--automation"] } },
  },
};

async function freePort(): Promise<number> {
  const listener = createServer().listen(0, "127.0.0.1");
  await once(listener, "listening");
  const { port } = listener.address() as AddressInfo;
  await once(listener.close(), "close");
  return port;
}

for (const [name, { driver, options }] of Object.entries(BROWSERS)) {
  test(`a hand of hold'em is played in ${name}`, async ({ casino }, info) => {
    const port = await freePort();
    const program = spawn(driver, [`--port=${port}`], { stdio: "ignore" });
    let base = `http://127.0.0.1:${port}`;
    const ask = async (path: string, body?: object, method = body ? "POST" : "GET") => {
      const reply = await fetch(base + path, {
        method,
        headers: { "content-type": "application/json" },
        body: JSON.stringify(body),
      });
      const { value } = await reply.json();
      if (!reply.ok) throw new Error(`${path}: ${value.message}`);
      return value;
    };
    const find = async (xpath: string) =>
      `/element/${Object.values(await ask("/element", { using: "xpath", value: xpath }))[0]}`;
    const click = async (...starts: string[]) => {
      const named = starts.map((start) => `starts-with(., "${start}")`).join(" or ");
      await ask(`${await find(`//button[not(@disabled)][${named}]`)}/click`, {});
    };
    const soon = (act: () => Promise<unknown>) =>
      expect(act).toPass({ timeout: 120_000, intervals: [300] });

    try {
      await soon(() => ask("/status"));
      const session = await ask("/session", { capabilities: { alwaysMatch: options } });
      base += `/session/${session.sessionId}`;
      await ask("/url", { url: casino.url });
      await soon(async () => ask(`${await find("//input[@type='text']")}/value`, { text: "Ana" }));
      for (const button of ["Come in", "Open a Hold", "Open the table", "Deal"])
        await soon(() => click(button));
      await soon(async () => {
        await click("Check", "Call").catch(() => {});
        await find("//*[contains(@class, 'results')]//p");
      });
      const result = await ask(
        `${await find("//*[contains(@class, 'results')]")}/property/textContent`,
      );
      expect(result).toMatch(/wins?|splits?/);
      await find("//*[@data-line='socket']");
      console.log(`${name} ${session.capabilities.browserVersion}: ${result}`);
    } finally {
      writeFileSync(
        info.outputPath("hand.png"),
        await ask("/screenshot").catch(() => ""),
        "base64",
      );
      await ask("", undefined, "DELETE").catch(() => {});
      program.kill();
    }
  });
}
