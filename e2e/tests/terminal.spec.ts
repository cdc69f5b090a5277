import { test as base, expect } from "../support/fixtures";
import { read } from "../support/night";
import { Terminal } from "../support/terminal";

const test = base.extend<{ tty: Terminal }>({
  tty: async ({ casino }, use) => {
    const tty = new Terminal(casino.url, await casino.token("ana"));
    await tty.shows(/wallet 5,000 · ana/);
    await use(tty);
    tty.close();
  },
});

test("the terminal plays hold'em and chats, through a restart", async ({ tty, casino }) => {
  tty.type("n", "1", "1", "1", "Enter");
  await tty.shows(/d deal/);
  tty.type("t", "good luck", "Enter");
  await tty.shows(/ana: good luck/);

  await casino.stop("SIGKILL");
  await tty.shows(/Reconnecting/);
  await casino.start();
  await tty.shows(/d deal/);
  expect(tty.screen.match(/good luck/g)).toHaveLength(1);

  tty.type("d");
  await tty.playUntil(/wins \d/, [
    [/k check/, "k"],
    [/c call/, "c"],
  ]);
  tty.type("l", "y");
  await tty.shows(/n new table/);
});

test("the terminal plays UNO", async ({ tty }) => {
  tty.type("n", "2", "1", "1", "Enter");
  await tty.shows(/d deal/);
  tty.type("d");
  await tty.playUntil(/You win|wins \d|table is dead/, [
    [/^1 (red|yellow|green|blue|wild)/m, "1"],
    [/w (draw|take)/, "w"],
  ]);
});

test("the terminal closes a table only when told to, and plays blackjack", async ({ tty }) => {
  tty.type("n", "3", "1", "Enter");
  await tty.shows(/x close table/);
  tty.type("x", "Enter");
  await tty.shows(/Type the word close/);
  tty.type("close", "Enter");
  await tty.shows(/wallet 5,000.*n new table/s);

  tty.type("n", "3", "1", "Enter");
  await tty.shows(/b bet/);
  tty.type("b", "Enter");
  await tty.playUntil(/You (win|lose|break even)/, [
    [/d deal/, "d"],
    [/n no insurance/, "n"],
    [/s stand/, "s"],
  ]);
});

test("the terminal joins a night by its link", async ({ casino, arrive }) => {
  const host = await arrive("Bo");
  await host.enter();
  const made = await host.page.request.post("/api/nights", {
    data: { game: "holdem", tier: "low", name: "Friday" },
  });
  const { id } = await made.json();
  const tty = new Terminal(`${casino.url}/night/${id}`, await casino.token("ana"));
  try {
    await tty.shows(/It has not started.*j join/s);
    tty.type("j", "Enter");
    await expect.poll(async () => (await read(host, `/night/${id}`)).people).toHaveLength(1);
    await tty.shows(/wallet 5,000/);
  } finally {
    tty.close();
  }
});
