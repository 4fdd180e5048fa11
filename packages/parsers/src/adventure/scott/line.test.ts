import { unwrap } from "@parlor/core";
import { expect, test } from "vitest";
import { parseScott } from "./file.ts";
import { scottLine } from "./line.ts";
import { writeGame } from "./testing/write-game.ts";

const tables = unwrap(
  parseScott(
    writeGame({
      verbs: ["UNL", "SOU", "*BLA", "SAVE", "SCR"],
      nouns: ["LAN", "ALL", "GAME", "BOA", "*SHI", "INV"],
      items: [
        ["Brass lantern/LAN/", 1],
        ["Old ship", 1],
      ],
      actions: [{ on: "SAVE GAME", do: [71] }],
    }),
  ),
);

test.each([
  ["a direction alone", 1, 1, "north"],
  ["whole words for those that are cut short", 19, 7, "unlock lantern"],
  ["a usual verb that the game never prints", 23, -1, "scream"],
  ["a usual noun that the game never prints", 10, 12, "get inventory"],
  ["a whole synonym before a word that is cut short", 19, 10, "unlock ship"],
  ["a synonym for a verb that would be read as a direction", 20, -1, "bla"],
  ["no ALL for a noun that only begins so", 10, 8, "get alls"],
  ["a spare noun where the verb alone means more", 22, -1, "save it"],
])("writes %s", (_, verb, noun, line) => {
  expect(scottLine(tables, { kind: "scott", verb, noun, typed: "" })).toBe(line);
});
