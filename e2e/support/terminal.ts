import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { binary } from "./casino";

/** `pete tty` in an 80 by 24 window of a tmux server of its own. */
export class Terminal {
  private readonly folder = mkdtempSync(join(tmpdir(), "pete-tty-"));

  constructor(url: string, token: string) {
    const window = ["-d", "-x", "80", "-y", "24", "-c", this.folder, "-e", `PETE_TOKEN=${token}`];
    this.tmux("new-session", ...window, binary(), "tty", url);
  }

  private tmux(...words: string[]): string {
    const own = ["-u", "-f", "/dev/null", "-S", join(this.folder, "socket")];
    return execFileSync("tmux", [...own, ...words], { encoding: "utf8" });
  }

  get screen(): string {
    return this.tmux("capture-pane", "-p");
  }

  /** Each is a key's name, such as `Enter`, or text. */
  type(...keys: string[]): void {
    this.tmux("send-keys", ...keys);
  }

  async shows(text: RegExp): Promise<void> {
    await expect.poll(() => this.screen, { intervals: [50] }).toMatch(text);
  }

  /** Until the screen shows `end`, types the keys of the first offer that it shows. */
  async playUntil(end: RegExp, offers: [RegExp, ...string[]][]): Promise<void> {
    const move = (): string => {
      const { screen } = this;
      const [, ...keys] = offers.find(([offer]) => offer.test(screen)) ?? [];
      if (!end.test(screen) && keys.length > 0) this.type(...keys);
      return screen;
    };
    await expect.poll(move, { intervals: [60], timeout: 60_000 }).toMatch(end);
  }

  close(): void {
    try {
      this.tmux("kill-server");
    } finally {
      rmSync(this.folder, { recursive: true });
    }
  }
}
