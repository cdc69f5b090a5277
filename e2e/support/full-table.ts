import type { Player } from "./player";

/** As long as a name may be, with and without somewhere to break. */
export const LONG_NAMES = [
  "Ana Wolfeschlegelsteinhausenbergerdorff",
  "WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW",
  "Bartholomew Featherstonehaugh-Cholmondel",
  "María de los Ángeles Fernández y Muñoz",
  "Константин Константинопольский",
  "Flo",
  "Gwendolyn the Extraordinarily Patient",
  "Hieronymus Bosch-Vanderbilt the Third",
  "Io",
  "Jo Montgomery-Throckmorton of Shropshire",
];

/** Seats them all at a table that deals only when told to. Only the first has its page open. */
export async function fillTable(
  players: Player[],
  table: { game: string; tier: string; rules?: object },
  buyIn: (place: number) => number,
): Promise<string> {
  const [host, ...others] = players as [Player, ...Player[]];
  const seats = players.length;
  const name = "The Thursday Evening Gentlefolk Society";
  const path = await host.sit({
    ...table,
    name,
    seats,
    bots: 0,
    auto_deal: false,
    buyin: buyIn(0),
  });
  for (const [place, other] of others.entries()) {
    const id = path.split("/").pop();
    await other.send({ action: "sit", game: table.game, table: id, buyin: buyIn(place + 1) });
  }
  return path;
}

/** Whoever's turn it is, of those who were seated in this order. */
export async function toAct(players: Player[]): Promise<Player | undefined> {
  const view = (await players[0]?.state())?.view as { to_act: number | null } | undefined;
  return players[view?.to_act ?? -1];
}
