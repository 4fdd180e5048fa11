import { begin, movesOf, pick, playAll, unwrap } from "@parlor/core";
import { keys } from "@parlor/core/keys";
import { DIRECTIONS } from "@parlor/core/keys/internal";
import { keysShapes } from "@parlor/parsers/keys/internal";

export const trial = {
  game: keys,
  shapes: keysShapes,
  options: [{}],
  moveLimit: 100,
  isEndless: true,
  anyMove: (dice) => ({ kind: "go", direction: pick(dice, DIRECTIONS) }),
  // Nothing is secret but the seed.
  twin: (real) => unwrap(playAll(begin({ ...real, seed: "twin" }), movesOf(real))),
};
