import { expect, test } from "vitest";
import { parseCommand } from "./command.ts";

test.each([
  ["undo", { name: "undo" }],
  ["  QUIT ", { name: "quit" }],
  ["/Hint", { name: "hint" }],
  ["save", { name: "save", file: null }],
  ["save My Game.json", { name: "save", file: "My Game.json" }],
  ["/save “My Game.json”", { name: "save", file: "My Game.json" }],
  ["help me", null],
  ["?", null],
  ["", null],
])("%j is %j", (line, command) => {
  expect(parseCommand(line)).toEqual({ ok: true, value: command });
});

test("a game keeps its own verb, and Parlor's is still there after a slash", () => {
  expect(parseCommand("save princess", ["save"]).value).toBeNull();
  expect(parseCommand("/save", ["save"]).value).toEqual({ name: "save", file: null });
});

test("a mistyped command gets a suggestion", () => {
  expect(parseCommand("/udno").error.message).toContain('did you mean "undo"?');
});

test("a line may have 4,096 characters and no more", () => {
  expect(parseCommand("x".repeat(4096)).ok).toBe(true);
  expect(parseCommand("x".repeat(4097)).error.message).toContain("4096");
});
