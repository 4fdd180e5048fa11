// Plays Spoof through typed lines, and then opens its save.
import { begin, movesOf, toSave, unwrap } from "parlor/core";
import { respond, restore, Table } from "parlor/games";
import { formatSave, parseSave } from "parlor/parsers";
import { spoofBox } from "./box.ts";

const start = begin({ game: spoofBox.game, options: { rounds: 1 }, seed: "pub" });
const table = new Table(spoofBox, start);
await table.settle();

for (const line of ["three", "9", "3"]) {
  const reply = await respond(table, line);
  if (reply.kind === "refused") console.log(reply.reason);
  if (reply.kind === "told") for (const { text } of reply.passages) console.log(text);
}

const file = formatSave(toSave(table.playthrough));
const resumed = unwrap(restore(spoofBox, unwrap(parseSave(file))));
console.log(`The save holds ${movesOf(resumed).length} moves.`);
