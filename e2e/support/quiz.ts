import { readFileSync } from "node:fs";
import type { Player } from "./player";

const bank = (name: string) => readFileSync(`../server/data/${name}.csv`, "utf8").split("\n");

/** The built-in phrase that fits the player's board. */
export async function rightPhrase(player: Player): Promise<string> {
  const { masked, category, guessed } = (await player.round()).view;
  const hidden = new RegExp(`(?![${guessed}])[A-Z]`, "g");
  const phrase = bank("phrases")
    .filter((row) => row.startsWith(category))
    .map((row) => row.slice(category.length + 1).replaceAll('"', ""))
    .find((text) => text.toUpperCase().replace(hidden, "_") === masked);
  return phrase ?? "";
}

export async function rightAnswer(player: Player): Promise<string> {
  const { question } = (await player.round()).view;
  const row = bank("trivia").find((row) => row.replaceAll('""', '"').includes(question));
  return (row?.match(/"(?:[^"]|"")*"|[^,]+/g)?.[3] ?? "").replace(/^"|"$/g, "");
}
