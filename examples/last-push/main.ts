// The election's bot needs no change to play the new loop.
import { createRival } from "parlor/bots/election";
import { replay } from "parlor/core";
import { playOut } from "parlor/games";
import { electionOptions } from "parlor/games/election";
import { lastPush } from "./loop.ts";

const setup = { game: lastPush, options: electionOptions({ turns: 3 }), seed: "november" };
const end = playOut(setup, createRival("normal"));

for (const { events } of replay(end)) {
  for (const event of events) {
    if (event.kind === "news") console.log(`The news tells of ${event.plans.length} cards.`);
    if (event.kind === "results") console.log(`The ${event.result.winner} candidate wins.`);
  }
}
