import { expect } from "@playwright/test";
import type { Casino } from "./casino";

/** An admin who works by REST. */
export class Admin {
  private constructor(
    private readonly url: string,
    private readonly authorization: string,
  ) {}

  /** Restarts the casino with an admin, and any other `flags`. */
  static async of(casino: Casino, ...flags: string[]): Promise<Admin> {
    await casino.restartWith("--admins=pete", ...flags);
    return new Admin(casino.url, `Bearer ${await casino.token("pete")}`);
  }

  take(name: string, amount: number): Promise<void> {
    return this.actOn(name, "adjust", { way: "take", amount });
  }

  ban(name: string): Promise<void> {
    return this.actOn(name, "ban", { banned: true });
  }

  private async actOn(name: string, act: string, body: object): Promise<void> {
    const headers = { authorization: this.authorization, "content-type": "application/json" };
    const list = await (await fetch(`${this.url}/admin/players`, { headers })).text();
    const id = new RegExp(`/admin/players/(\\d+)"[^>]*>(<bdi>)?${name}<`).exec(list)?.[1];
    const answer = await fetch(`${this.url}/api/players/${id}/${act}`, {
      method: "POST",
      headers,
      body: JSON.stringify({ ...body, reason: "A test" }),
    });
    expect(answer.status, await answer.text()).toBe(200);
  }
}
