// With a parser, wording and a bot, the rules can be played at a table: typed lines, hints, undo.
import { randomBot } from "parlor/bots";
import { err, ok } from "parlor/core";
import { type PlainBox, say } from "parlor/games";
import { type Shape, unexpected } from "parlor/parsers";
import { spoofReducer } from "./reducer.ts";
import { MOST_COINS, type Spoof } from "./rules.ts";

/** Checks one whole number in a save. A larger game would use a schema library. */
function wholeNumberAt<Value>(key: string, build: (number: number) => Value): Shape<Value> {
  return (data) => {
    const found: unknown = Object(data)[key];
    if (typeof found === "number" && Number.isInteger(found)) return ok(build(found));
    return err({ path: [key], found: String(found), expected: "a whole number" });
  };
}

const REFUSALS = {
  impossible: `There are between 0 and ${2 * MOST_COINS} coins.`,
  taken: "That total has been called.",
};

export const spoofBox: PlainBox<Spoof> = {
  game: spoofReducer,
  shapes: {
    options: wholeNumberAt("rounds", (rounds) => ({ rounds })),
    move: wholeNumberAt("guess", (guess) => ({ guess })),
  },
  bot: randomBot("One guess is as good as another."),
  people: () => ["ann"],
  parseMove: (line) =>
    /^\s*\d+\s*$/.test(line) ? ok({ guess: Number(line) }) : err(unexpected(line, "a number")),
  formatMove: ({ guess }) => String(guess),
  wording: {
    narrate: ({ coins }) => [say(`Ann held ${coins.ann}, and Bob ${coins.bob}.`)],
    ask: (_prompt, { coins }) => `You hold ${coins}. How many coins are there in all?`,
    label: ({ guess }) => `Call ${guess}`,
    refuse: ({ kind }) => REFUSALS[kind],
    summarise: ({ score }) => `Ann ${score.ann}, Bob ${score.bob}`,
    help: () => [`Each of you holds up to ${MOST_COINS} coins. Type your guess at the total.`],
  },
};
