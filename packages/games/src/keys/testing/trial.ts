import { pick } from "@parlor/core";
import { DIRECTIONS, keys } from "@parlor/core/keys";
import { keysShapes } from "@parlor/parsers/keys";

export const trial = {
  game: keys,
  shapes: keysShapes,
  options: [{}],
  moveLimit: 100,
  isEndless: true,
  anyMove: (dice) => ({ kind: "go", direction: pick(dice, DIRECTIONS) }),
};
