import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { DESKTOP, expect, test } from "../support/fixtures";

type Studio = { contexts: OfflineAudioContext[]; now: number; decoded: number; lengths: number[] };
declare const studio: Studio;

/** Runs in the page. Its audio then goes to an offline context, on a clock that the test moves. */
function record(): void {
  const own: Studio = { contexts: [], now: 0, decoded: 0, lengths: [] };
  function AudioContext() {
    const context = new OfflineAudioContext(1, 44_100 * 5, 44_100);
    const decode = context.decodeAudioData.bind(context);
    own.contexts.push(context);
    return Object.defineProperties(context, {
      state: { value: "running" },
      currentTime: { get: () => own.now },
      close: { value: async () => {} },
      decodeAudioData: {
        value: (bytes: ArrayBuffer) => decode(bytes).finally(() => own.decoded++),
      },
    });
  }
  const start = AudioBufferSourceNode.prototype.start;
  AudioBufferSourceNode.prototype.start = function (...when) {
    own.lengths.push(this.buffer?.length ?? 0);
    start.apply(this, when);
  };
  Object.assign(window, { AudioContext, studio: own });
}

/** A 16-bit mono file of full-scale square wave. */
function wav(samples: number): Buffer {
  const file = Buffer.alloc(44 + 2 * samples);
  file.write("RIFF    WAVEfmt ");
  file.write("data", 36);
  const words = {
    4: file.length - 8,
    16: 16,
    20: 0x1_0001,
    24: 44_100,
    28: 88_200,
    32: 0x10_0002,
    40: 2 * samples,
  };
  for (const [at, word] of Object.entries(words)) file.writeUInt32LE(word, Number(at));
  for (let at = 0; at < samples; at++) file.writeInt16LE(at & 32 ? 32_767 : -32_767, 44 + 2 * at);
  return file;
}

test("rendered offline, consecutive plays differ and a heap of them does not clip", async ({
  arrive,
}) => {
  const ana = await arrive("Ana", DESKTOP);
  const { page } = ana;
  await page.addInitScript(record);
  await ana.enter();
  await page.goto("/play/roulette");
  await ana.button("red").waitFor();
  expect(await page.evaluate(() => studio.contexts.length), "before a gesture").toBe(0);
  await ana.button("Preferences").click();
  await page.getByLabel("Volume").fill("100");
  await ana.button("Close").click();

  const { peaks, differences } = await ana.button("red").evaluate(async (red: HTMLElement) => {
    for (const [slot, taps] of [1, 1, 1, 1, 1, 1, 1, 20].entries()) {
      studio.now = 1 + slot / 2;
      for (let tap = 0; tap < taps; tap++) red.click();
    }
    const whole = (await studio.contexts[0]?.startRendering())?.getChannelData(0) ?? [];
    const slots = [...Array(8).keys()].map((slot) => [
      ...whole.slice((slot + 2) * 22_050, (slot + 3) * 22_050),
    ]);
    const peak = (samples: number[]) => Math.max(...samples.map(Math.abs));
    return {
      peaks: slots.map(peak),
      differences: slots
        .slice(1)
        .map((slot, place) => peak(slot.map((sample, at) => sample - (slots[place]?.[at] ?? 0)))),
    };
  });
  expect(Math.min(...peaks)).toBeGreaterThan(0.05);
  expect(Math.max(...peaks)).toBeLessThan(1);
  expect(Math.min(...differences)).toBeGreaterThan(0.05);

  await ana.button("Preferences").click();
  await page.getByLabel("Sound").uncheck();
  await page.reload();
  await ana.button("red").click();
  await ana.button("Preferences").click();
  await expect(page.getByLabel("Volume")).toHaveValue("100");
  expect(await page.evaluate(() => studio.contexts.length), "when muted").toBe(0);
});

test("the host's recording is played, and ours where theirs will not decode", async ({
  arrive,
  casino,
}) => {
  const folder = mkdtempSync(join(tmpdir(), "pete-foley-"));
  writeFileSync(join(folder, "chip-lay-1.wav"), wav(1234));
  writeFileSync(join(folder, "chipLay2.ogg"), "not a sound");
  await casino.stop("SIGTERM");
  casino.flags = [`--foley-dir=${folder}`];
  await casino.start();
  const ana = await arrive("Ana", DESKTOP);
  await ana.page.addInitScript(record);
  await ana.enter();
  await ana.page.getByRole("link", { name: "Roulette" }).click();
  await expect.poll(() => ana.page.evaluate(() => studio.decoded)).toBe(2);
  await ana.button("red").click({ clickCount: 2 });
  const [theirs, ours] = await ana.page.evaluate(() => studio.lengths);
  expect(theirs).toBe(1234);
  expect(ours).toBeGreaterThan(5000);
  rmSync(folder, { recursive: true });
});
