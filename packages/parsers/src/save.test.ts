import fc from "fast-check";
import { expect, test } from "vitest";
import { formatSave, parseSave } from "./save.ts";

const SAVE = {
  formatVersion: 1,
  game: "keys",
  rulesVersion: 1,
  options: {},
  seed: "a",
  moves: [{ kind: "go" }],
  undone: [],
};
const TEXT = formatSave(SAVE);

test("any save reads back as it was written", () => {
  const json = fc.jsonValue().map((value) => JSON.parse(JSON.stringify(value)));
  const parts = fc.record({
    seed: fc.string({ unit: "binary" }),
    options: json,
    moves: fc.array(json),
    undone: fc.array(json),
  });
  const property = fc.property(parts, (part) => {
    expect(parseSave(formatSave({ ...SAVE, ...part })).value).toEqual({ ...SAVE, ...part });
  });
  fc.assert(property, { seed: 1 });
});

test.each([
  ["CRLF", TEXT.replaceAll("\n", "\r\n")],
  ["one line", JSON.stringify(SAVE)],
  ["a title", `My saved game\n\n${TEXT}`],
  ["a code fence", `\`\`\`json\n${TEXT}\`\`\`\n`],
  ["smart quotes", TEXT.replace(/"(.*?)"/g, "“$1”")],
  ["hard spaces", TEXT.replaceAll(" ", "\u00a0")],
])("a save with %s reads like a clean one", (_name, text) => {
  expect(parseSave(text).value).toEqual(SAVE);
});

test.each([
  ["cut short", TEXT.slice(0, TEXT.indexOf("]")), 9, "expected a closing ]"],
  ["without a comma", TEXT.replace('"keys",', '"keys"'), 4, "expected a comma"],
  ["with a number for a seed", TEXT.replace('"a"', "7"), 6, '"seed" should be string, not 7'],
  ["without its moves", JSON.stringify({ ...SAVE, moves: undefined }), 1, '"moves" is missing'],
  ["of nothing", "", 1, "not a Parlor save"],
  ["nested without end", "[".repeat(100_000), 1, "damaged"],
  ["of countless names", JSON.stringify({ ...Array(100_001).fill(0) }), 1, "is missing"],
  ["from the future", '{"formatVersion": 2}', 1, "newer Parlor (save format 2)"],
])("a save %s is refused with the line and the cause", (_name, text, line, cause) => {
  expect(parseSave(text).error).toMatchObject({ line, message: expect.stringContaining(cause) });
});

test("brackets inside text count towards no limit", () => {
  const save = { ...SAVE, seed: `\\"${"[".repeat(100)}\\` };
  expect(parseSave(formatSave(save)).value).toEqual(save);
});
