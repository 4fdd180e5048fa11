import { begin, pick } from "@parlor/core";
import { decodeText } from "@parlor/parsers";
import { parseScott, parseWorld } from "@parlor/parsers/adventure";
import {
  createBoardReader,
  findDeal,
  formatBoards,
  parseBoards,
  parseDealerScript,
} from "@parlor/parsers/bridge";
import { DealerRun, listedResults } from "@parlor/parsers/bridge/internal";
import { deckShape } from "@parlor/parsers/election/internal";
import { parseDraws } from "@parlor/parsers/trail/internal";
import { expect } from "vitest";
import { parseJson } from "../../parsers/src/json.ts";
import { adventureBox, openAdventure } from "../src/adventure/index.ts";
import { DECK } from "../src/election/deck.ts";
import { choicesOf, respond, Table } from "../src/index.ts";
import { checkProblem, fuzz, isAccepted } from "./fuzz.ts";
import { below, mutate, mutateJson } from "./mutate.ts";
import { DEALER_SCRIPTS, LIN_FILES, LINKS, PBN_FILES, SCOTT_GAMES, WORLDS } from "./samples.ts";

/** What is kept of a file can be written in every format, and its deals read again. */
function readBoards(text) {
  const { records, findings } = parseBoards(text);
  for (const finding of findings) checkProblem(finding, text, true);
  for (const record of records) listedResults(record);
  const [pbn] = ["pbn", "lin", "url", "json"].map((format) => formatBoards(records, format));
  const dealsOf = (boards) => boards.flatMap(({ deal }) => deal ?? []);
  expect(dealsOf(parseBoards(pbn).records)).toEqual(dealsOf(records));
  return findings.length === 0;
}

for (const [name, samples] of Object.entries({ PBN: PBN_FILES, LIN: LIN_FILES, links: LINKS })) {
  fuzz(name, { rounds: 300, invent: (dice) => mutate(dice, samples), read: readBoards });
}

fuzz("boards as damaged bytes, in pieces", {
  rounds: 100,
  invent(dice) {
    const text = pick(dice, [...PBN_FILES, ...LIN_FILES]);
    const bytes = Buffer.from(text, pick(dice, ["utf8", "utf16le", "latin1"]));
    for (let left = below(dice, 4); left > 0; left--) {
      bytes[below(dice, bytes.length)] = below(dice, 256);
    }
    return bytes.toString("base64");
  },
  read(base64, dice) {
    const bytes = Buffer.from(base64, "base64");
    const cut = below(dice, bytes.length);
    const reader = createBoardReader();
    const readings = [bytes.subarray(0, cut), bytes.subarray(cut)].flatMap(reader.push);
    expect(decodeText(bytes)).not.toContain("\uFEFF");
    return [...readings, ...reader.end()].every(({ findings }) => findings.length === 0);
  },
});

fuzz("dealer scripts, each run briefly", {
  rounds: 400,
  invent: (dice) => mutate(dice, DEALER_SCRIPTS),
  read(text, dice) {
    const parsed = parseDealerScript(text);
    if (!isAccepted(parsed, text)) return false;
    const countTricks = () => 7;
    const run = new DealerRun({ ...parsed.value, generate: 20 }, dice, { countTricks });
    let output = "";
    while (!run.isOver) output += run.step();
    expect([output, ...run.end(), run.statistics()].join("")).toBeTypeOf("string");
    expect(findDeal({ ...parsed.value, condition: null }, dice, countTricks).ok).toBe(true);
    return true;
  },
});

/** A file that is accepted must be playable too. */
async function playBriefly(source, dice) {
  const options = openAdventure("fuzz", source);
  if (!options.ok) return false;
  const { game } = adventureBox;
  const table = new Table(adventureBox, begin({ game, options: options.value, seed: "fuzz" }));
  for (let turn = 0; turn < 8; turn++) {
    const { prompt, view } = table.scene();
    const choices = prompt ? choicesOf(adventureBox, prompt, view).map(({ line }) => line) : [];
    await respond(table, pick(dice, [...choices, "take all", "score", "inventory"]));
  }
  return true;
}

fuzz("worlds, each played briefly", {
  rounds: 200,
  invent: (dice) => mutate(dice, WORLDS),
  read(text, dice) {
    const world = parseWorld(text);
    if (!isAccepted(world, text)) return false;
    expect(world.value.cells.every(Number.isInteger)).toBe(true);
    return playBriefly(text, dice);
  },
});

fuzz("Scott Adams games, each played briefly", {
  rounds: 300,
  invent: (dice) => mutate(dice, SCOTT_GAMES),
  read: (text, dice) => isAccepted(parseScott(text), text) && playBriefly(text, dice),
});

fuzz("draws", {
  rounds: 200,
  invent: (dice) => mutateJson(dice, ["[0, 0.25,\n 0.999, 1e-3]"]),
  read: (text) => isAccepted(parseDraws(text), text),
});

fuzz("decks", {
  rounds: 100,
  invent: (dice) =>
    mutateJson(dice, [JSON.stringify(DECK.slice(below(dice, DECK.length)), null, 1)]),
  read: (text) => isAccepted(parseJson(text, deckShape), text),
});
