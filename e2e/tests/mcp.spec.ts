import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import type { Transport } from "@modelcontextprotocol/sdk/shared/transport.js";
import { expect, test } from "../support/fixtures";

type Result = {
  code?: string;
  chips: number;
  legal: string[];
  table: { id: string; decision: number };
  tables: { id: string }[];
  view: { phase: string };
};

type Call = (name: string, input?: Record<string, unknown>) => Promise<Result>;

async function connect(url: string, token: string): Promise<Call> {
  const client = new Client({ name: "test", version: "1" });
  const requestInit = { headers: { authorization: `Bearer ${token}` } };
  const transport = new StreamableHTTPClientTransport(new URL("/mcp", url), { requestInit });
  await client.connect(transport as Transport);
  expect((await client.listTools()).tools).toHaveLength(33);
  return async (name, input = {}) =>
    (await client.callTool({ name, arguments: input })).structuredContent as Result;
}

async function checkDown(call: Call): Promise<void> {
  for (;;) {
    const { legal, table, view } = await call("wait_for_turn");
    if (view.phase === "handover") return;
    const kind = legal.includes("check") ? "check" : "call";
    expect((await call("move", { kind, decision: table.decision })).code).toBeUndefined();
  }
}

test("two of the official MCP clients play a hand against each other", async ({ casino }) => {
  const ana = await connect(casino.url, await casino.token("ana"));
  const bo = await connect(casino.url, await casino.token("bo"));
  await ana("sit", { game: "holdem", tier: "low", buyin: 500, bots: 0, auto_deal: false });
  const table = (await bo("list_tables")).tables[0]?.id;
  await bo("sit", { game: "holdem", table, buyin: 500 });
  expect((await bo("close_table", { id: table })).code).toBe("forbidden");
  expect((await ana("move", { kind: "deal" })).view.phase).toBe("betting");
  await Promise.all([checkDown(ana), checkDown(bo)]);
  const chips = (await ana("leave_table")).chips + (await bo("leave_table")).chips;
  // The pot of 20 may have been raked.
  expect([9_999, 10_000]).toContain(chips);
});

test("a token from the account page works until it is revoked", async ({ arrive, casino }) => {
  const ana = await arrive("Ana");
  await ana.enter();
  await ana.button("Your account").click();
  await ana.page.getByText("Tokens for programs").click();
  await ana.page.getByLabel("What it is for").fill("Assistant");
  await ana.button("Make a token").click();
  const token = await ana.page.getByLabel("Your new token").inputValue();
  const call = await connect(casino.url, token);
  expect((await call("get_state")).chips).toBe(5_000);
  await ana.sheetButton("Close").click();
  await ana.button("Your account").click();
  await expect(ana.page.getByLabel("Your new token")).toHaveValue(token);

  await ana.finger.twice(ana.button("Revoke Assistant"));
  expect((await call("get_state")).chips).toBe(5_000);
  await ana.button("Revoke it").click();
  await expect(ana.button("Revoke Assistant")).toBeHidden();
  await expect(call("get_state")).rejects.toThrow("signin_required");
});
