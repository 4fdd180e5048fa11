import { randomBot } from "@parlor/bots";
import { type Keys, keys } from "@parlor/core/keys";
import type { Piece } from "@parlor/core/keys/internal";
import { formatKeysMove, parseKeysMove } from "@parlor/parsers/keys";
import { keysShapes } from "@parlor/parsers/keys/internal";
import type { PlainBox } from "../session/box.ts";
import { say } from "../text/passage.ts";

const EDGES = { up: "top", down: "bottom", left: "left", right: "right" } as const;

const whereIs = ({ letter, column, row }: Piece): string =>
  `${letter} is in column ${column + 1}, row ${row + 1}`;

/** The starter game, and the smallest box to copy for a new one. */
export const keysBox: PlainBox<Keys> = {
  game: keys,
  shapes: keysShapes,
  bot: randomBot("Any move is as good as another."),
  people: () => ["player"],
  parseMove: parseKeysMove,
  formatMove: formatKeysMove,
  wording: {
    narrate: (_event, piece) => [say(`${whereIs(piece)}.`, "status")],
    ask: (_prompt, { letter }) => `What now for ${letter}?`,
    label: (move) => (move.kind === "go" ? `Go ${move.direction}` : `Take the ${move.to} letter`),
    refuse: ({ direction }) => `That is the ${EDGES[direction]} edge of the board.`,
    summarise: whereIs,
    help: () => [
      "Move the letter up, down, left or right. W takes the previous letter, and E the next.",
    ],
  },
};
