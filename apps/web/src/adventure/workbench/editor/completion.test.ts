import { CompletionContext } from "@codemirror/autocomplete";
import { EditorState } from "@codemirror/state";
import { expect, test } from "vitest";
import { complete } from "./completion.ts";

const WORLD = `flags: [lamp lit, late]
things:
  lamp: { in: lane }
  # last: not a thing
  iron key:
    in: lane
rooms:
  lane:
    description: Long.
`;

function offers(typed) {
  const state = EditorState.create({ doc: WORLD + typed });
  const result = complete(new CompletionContext(state, state.doc.length, false));
  return result?.options.map(({ label }) => label) ?? [];
}

test.each([
  ["ru", ["rules"]],
  ["    d", ["description", "dark"]],
  ["    exits:\n      northe", ["northeast"]],
  ["    exits:\n      north: la", ["lane"]],
  ["    exits: { north: { to: lane, door: k", ["iron key"]],
  ["things:\n  box:\n    is: [fixed, cont", ["container"]],
  ["rules:\n  - instead: jump\n    if: { ha", ["has"]],
  ["rules:\n  - instead: jump\n    set: la", ["lamp lit", "late"]],
  ["rules:\n  - move: { lamp: lan", ["lane"]],
  ["    description: A la", []],
  ["    description: la", []],
  ["    exits:\n      north: lane", []],
])("after %j", (typed, expected) => {
  expect(offers(typed)).toEqual(expected);
});
