import { begin, ok, play, playAll, toSave, undo, unwrap } from "@parlor/core";
import { formatSave } from "@parlor/parsers";
import { expect, test } from "vitest";
import { encodeSave } from "./encode.ts";

const game = {
  id: "any",
  rulesVersion: 1,
  start: () => ({ state: 0, events: [] }),
  prompt: () => ({ seat: "me" }),
  apply: (state) => ok({ state, events: [] }),
};
const FIELDS = '\n  "moves": [\n  "dialogue": null, "options": null';
const after = (moves, options = { FIELDS }) =>
  unwrap(playAll(begin({ game, options, seed: FIELDS }), moves));
const upTo = (length) => Array.from({ length }, (_, at) => ({ at, words: "café" }));

test.each([0, 1, 1056, 1057, 2081, 34_000])(
  "%i moves are encoded as formatSave has them",
  (count) => {
    const long = after(upTo(count), count % 2 ? null : undefined);
    const back = undo(long) ?? long;
    const branch = unwrap(
      playAll(
        Array(40)
          .fill()
          .reduce((at) => undo(at) ?? at, back),
        Array(50).fill("other"),
      ),
    );
    for (const one of [
      long,
      back,
      { ...branch, dialogue: { FIELDS } },
      { ...long, dialogue: null },
    ])
      expect(Buffer.concat(encodeSave(one)).toString() === formatSave(toSave(one))).toBe(true);
  },
);

test("a write encodes only the latest moves, and neither the options nor the dialogue", () => {
  const encoded = [];
  const noting = (name) => ({ toJSON: () => encoded.push(name) });
  const moves = Array.from({ length: 10_000 }, () => noting("move"));
  const long = { ...after(moves, noting("options")), dialogue: noting("dialogue") };
  encodeSave(long);
  expect(encoded.splice(0)).toHaveLength(10_002);
  encodeSave(unwrap(play(undo(long), 1)));
  expect(new Set(encoded)).toEqual(new Set(["move"]));
  expect(encoded.length).toBeLessThanOrEqual(1056);
});
