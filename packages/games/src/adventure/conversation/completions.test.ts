import { expect, test } from "vitest";
import { playerOf } from "../testing/player.ts";
import { completions } from "./completions.ts";

const view = playerOf(`
rooms: { hall: { exits: { north: yard } }, yard: {} }
things:
  grey cloak: { in: hall }
  grail: { in: yard }
  maud:
    in: hall
    is: [woman]
    topics: [{ about: weather, say: Wet. }, { about: wedding, secret: true, say: Hush. }]
verbs: { grovel: { phrases: [grovel] } }
`).view();

test.each([
  ["gra", ["grab"]],
  ["inv", ["inventory"]],
  ["north. und", ["undo"]],
  ["look then snif", ["sniff"]],
  ["gr", ["greet", "grab", "grey"]],
  ["take gr", ["grey"]],
  ["x cl", ["cloak"]],
  ["drop all exc", ["except"]],
  ["look bene", ["beneath"]],
  ["ask maud about we", ["weather", "west"]],
])("%j is finished by %j, and nothing unseen or secret", (line, words) => {
  const stem = line.split(" ").at(-1);
  expect(completions(view, line).filter((word) => word.startsWith(stem))).toEqual(words);
});
