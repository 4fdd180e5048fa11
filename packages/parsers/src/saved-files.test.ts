import { unwrap } from "@parlor/core";
import { describe, expect, test } from "vitest";
import { parseScott, parseWorld } from "./adventure/index.ts";
import { writeGame } from "./adventure/scott/testing/write-game.ts";
import { parseDealerScript } from "./bridge/index.ts";
import { converted, LIN, PBN } from "./bridge/testing/samples.ts";
import { decodeText, parseSave } from "./index.ts";

const SAVE = {
  formatVersion: 1,
  game: "keys",
  rulesVersion: 1,
  options: {},
  seed: "Zoë",
  moves: [],
};

/** Each sample names Zoë, whose last letter is what encodings disagree on. */
const FORMATS = [
  [
    "a world",
    "title: Zoë\nrooms:\n  hall:\n    description: |\n      Bare.\n      Cold.\n",
    parseWorld,
  ],
  ["a .dat file", writeGame({ messages: ["Zoë\nwaves"] }), parseScott],
  ["a dealer script", '# A drill\nproduce 2\naction average "Zoë" hcp(north)\n', parseDealerScript],
  ["a save", JSON.stringify(SAVE, null, 2), parseSave],
  ["PBN", PBN, (text) => ({ ok: true, value: converted(text, "pbn") })],
  ["LIN", LIN, (text) => ({ ok: true, value: converted(text, "pbn") })],
];

const crlf = (text) => text.replaceAll("\n", "\r\n");
const wide = (text) => Buffer.from(`\uFEFF${crlf(text)}`, "utf16le");

const WAYS_TO_SAVE = [
  ["UTF-8 with a mark and CRLF", (text) => Buffer.from(`\uFEFF${crlf(text)}`)],
  ["UTF-16LE", wide],
  ["UTF-16BE", (text) => wide(text).swap16()],
  ["Windows-1252", (text) => Buffer.from(crlf(text), "latin1")],
  ["lines that end in CR", (text) => Buffer.from(text.replaceAll("\n", "\r"))],
  ["no last line ending", (text) => Buffer.from(text.trimEnd())],
  ["blank lines at the end", (text) => Buffer.from(`${text}\n\n\n`)],
];

describe.each(FORMATS)("%s reads the same", (_format, text, parse) => {
  test.each(WAYS_TO_SAVE)("saved with %s", (_way, save) => {
    const read = unwrap(parse(decodeText(save(text))));
    expect(read).toEqual(unwrap(parse(text)));
    expect(JSON.stringify(read)).toContain("Zoë");
  });
});
