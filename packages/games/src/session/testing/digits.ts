import { randomBot } from "@parlor/bots";
import { err, ok } from "@parlor/core";
import { say } from "../../text/passage.ts";

/** A bot and a person take turns to say a digit, bot first, until there are eight. */
export const game = {
  id: "digits",
  rulesVersion: 2,
  start: () => ({ state: [], events: [] }),
  prompt: (said) =>
    said.length < 8
      ? {
          id: "digit",
          seat: said.length % 2 ? "person" : "bot",
          offer: { kind: "list", moves: [1, 2, 3, 4, 5, 6, 7, 8, 9] },
        }
      : null,
  apply: (said, digit) =>
    digit < 10 ? ok({ state: [...said, digit], events: [digit] }) : err(digit),
  view: (said, seat) => ({ seat, said }),
  outcome: (said) => (said.length < 8 ? null : { id: "done" }),
};

export const box = {
  game,
  shapes: {
    options: ok,
    move: (data) => (data > 0 ? ok(data) : err({ path: [], found: "0", expected: "a digit" })),
  },
  bot: randomBot("Why not?"),
  people: () => ["person"],
  parseMove: (line) => ok(Number(line)),
  wording: {
    narrate: (digit) => [say(`Said ${digit}`)],
    label: (digit) => `say ${digit}`,
    refuse: (digit) => `${digit} is too big.`,
    help: () => ["Say a digit."],
  },
};
