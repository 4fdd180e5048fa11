import fc from "fast-check";
import { expect, test } from "vitest";
import { createDecoder, decodeText } from "./decode.ts";
import { createLineSplitter } from "./lines.ts";

const TEXT = "Zoë “said” ♠ 🎲\nend";
const wide = (text) => Buffer.from(text, "utf16le");

const ENCODINGS = [
  ["UTF-8", Buffer.from(TEXT), TEXT],
  ["UTF-8 with a mark", Buffer.from(`\uFEFF${TEXT}`), TEXT],
  ["UTF-16LE", wide(`\uFEFF${TEXT}`), TEXT],
  ["UTF-16BE", wide(`\uFEFF${TEXT}`).swap16(), TEXT],
  ["Windows-1252", Buffer.from("Zo\xeb \x93said\x94 caf\xe9", "latin1"), "Zoë “said” café"],
];

test.each(ENCODINGS)("%s reads the same whole or byte by byte", (_name, bytes, text) => {
  expect(decodeText(bytes)).toBe(text);
  const decoder = createDecoder();
  const pieces = [...bytes].map((byte) => decoder.push(Uint8Array.of(byte)));
  expect(pieces.join("") + decoder.end()).toBe(text);
});

test.each(["utf8", "latin1"])(
  "a first accent that comes late, or is cut in two, is read: %s",
  (as) => {
    for (let length = 131_066; length < 131_074; length++) {
      const text = `${"x".repeat(length)}Åsa Müller, Éloïse`;
      expect(decodeText(Buffer.from(text, as)).slice(length)).toBe(text.slice(length));
    }
  },
);

test("any bytes decode to text", () => {
  fc.assert(
    fc.property(fc.uint8Array(), (bytes) => typeof decodeText(bytes) === "string"),
    { seed: 1 },
  );
});

test("lines split the same wherever the chunks are cut", () => {
  const text = "one\r\n\r\ntwo\rthree\nfour";
  for (let cut = 0; cut <= text.length; cut++) {
    const splitter = createLineSplitter();
    const lines = [
      ...splitter.push(text.slice(0, cut)),
      ...splitter.push(text.slice(cut)),
      ...splitter.end(),
    ];
    expect(lines).toEqual(["one", "", "two", "three", "four"]);
  }
});

test("a line past the limit is given at once, cut just beyond it, and the next is whole", () => {
  const splitter = createLineSplitter(5);
  expect(splitter.push("x".repeat(100))).toEqual(["xxxxxx"]);
  expect(splitter.push("x".repeat(100))).toEqual([]);
  expect(splitter.push("xx\nnext\n")).toEqual(["next"]);
  expect(splitter.end()).toEqual([]);
});
