import { unwrap } from "@parlor/core";
import * as v from "valibot";
import { expect, test } from "vitest";
import { scottCommandSchema } from "../shapes.ts";
import { parseScottLine } from "./command.ts";
import { parseScott } from "./file.ts";
import { type GameDraft, writeGame } from "./testing/write-game.ts";

const [GO, LOOK, INVENTORY, WAIT, SAY, GET, OWN_VERB] = [1, 2, 3, 5, 8, 10, 19];
const [LAMP, CALIBRE, GAME] = [7, 10, 11];
const NOUNS = ["LAMP", "*TORCH", "LAMB", ".45", "GAME", ""];

const tablesOf = (draft: GameDraft = {}) =>
  unwrap(parseScott(writeGame({ nouns: NOUNS, ...draft })));
const read = (line: string, draft?: GameDraft) => unwrap(parseScottLine(line, tablesOf(draft)));

test.each([
  ["GET LAMP", GET, LAMP],
  ["  take   lampoon now please", GET, LAMP],
  ["get torch", GET, LAMP],
  ["get lamb", GET, LAMP],
  ["get la", GET, -1],
  ["get any", GET, -1],
  ["get", GET, -1],
  ["get .45", GET, CALIBRE],
  ["n", GO, 1],
  ["D", GO, 6],
  ["west quickly", GO, 4],
  ["go up", GO, 5],
  ["i", INVENTORY, -1],
  ["l", LOOK, -1],
  ["x lamp", LOOK, LAMP],
  ["z", WAIT, -1],
])("%j is verb %i with noun %i", (line, verb, noun) => {
  expect(read(line)).toMatchObject({ command: { verb, noun }, rest: "" });
});

test.each(["frob lamp", "auto", "ge lamp", "constructor", "n lamp"])(
  "%j has no known verb",
  (line) => {
    expect(parseScottLine(line, tablesOf())).toMatchObject({ error: { kind: "unknownVerb" } });
  },
);

test("the typed noun keeps its case, up to nine letters", () => {
  const { command } = read("say AbraCadabra");
  expect(command).toEqual({ kind: "scott", verb: SAY, noun: -1, typed: "AbraCadab" });
  expect(v.parse(scottCommandSchema, command)).toEqual(command);
  expect(v.is(scottCommandSchema, { ...command, verb: 0.5 })).toBe(false);
});

test("a game's own word comes before an abbreviation", () => {
  for (const letter of ["G", "L", "X", "Z"]) {
    expect(read(letter, { verbs: [letter] }).command.verb).toBe(OWN_VERB);
  }
  expect(read("x lamp", { verbs: ["EXAMINE"] }).command.verb).toBe(OWN_VERB);
});

test("the directions work in English however the game spells them", () => {
  const tables = unwrap(parseScott(writeGame().replace("EAST", "OST")));
  for (const line of ["e", "east", "ost"]) {
    expect(unwrap(parseScottLine(line, tables)).command).toMatchObject({ verb: GO, noun: 3 });
  }
});

test("SAVE alone means SAVE GAME where only that is understood", () => {
  const draft = { verbs: ["SAVE"], actions: [{ on: "SAVE GAME", do: [71] }] };
  expect(read("save", draft).command).toMatchObject({ verb: OWN_VERB, noun: GAME });
});

test.each([
  ["get lamp. n. s", "get lamp", "n. s"],
  ["n.s", "n", "s"],
  ["n THEN get lamp", "n", "get lamp"],
  [". then get lamp...", "get lamp", ""],
  ["say then", "say then", ""],
])("%j starts with %j and leaves %j", (line, words, rest) => {
  expect(read(line)).toMatchObject({ words, rest });
});

test("again repeats the last command, if there is one", () => {
  const last = read("get lamp");
  expect(unwrap(parseScottLine("g. n", tablesOf(), last))).toEqual({ ...last, rest: "n" });
  expect(parseScottLine("again", tablesOf())).toMatchObject({ error: { kind: "nothingToRepeat" } });
});
