import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { checkScott, scottGoal, solveScott } from "../packages/bots/src/adventure/internal.ts";
import { budgetOfStates, Meter } from "../packages/bots/src/adventure/search/budget.ts";
import { unwrap } from "../packages/core/src/index.ts";
import { play } from "../packages/games/src/adventure/scott/testing/player.ts";
import { parseScott } from "../packages/parsers/src/adventure/scott/file.ts";
import { scottLine } from "../packages/parsers/src/adventure/scott/line.ts";
import { hasReference, referencePath } from "./reference.ts";

const read = (file: string) => readFileSync(referencePath("adventure", "games", file), "latin1");
const meter = () => new Meter(budgetOfStates(1_000_000));

function check(file: string) {
  const tables = unwrap(parseScott(read(file)));
  return checkScott(tables, scottGoal(tables), "never", meter());
}

describe.skipIf(!hasReference)("checking Scott Adams games", () => {
  test("finds a win in each of the 11 games that have a walkthrough", () => {
    const files = readdirSync(referencePath("adventure", "games"));
    const games = files.filter(
      (file) => /\.(dat|sao)$/.test(file) && files.includes(file.replace(/\w+$/, "walk")),
    );
    expect(games).toHaveLength(11);
    for (const file of games) {
      const winText = file === "nosferatu.sao" ? "You win!" : "Well done.";
      const tables = unwrap(parseScott(read(file)));
      const win = solveScott(tables, scottGoal(tables, winText), null, "never", meter());
      const game = play(read(file), "never");
      const commands = win.kind === "found" ? win.commands : [];
      const replies = commands.map((command) => game.type(scottLine(tables, command)));
      expect(replies.at(-1), file).toMatch(new RegExp(`${winText}|Well done`));
    }
  });

  test("proves that the game with no actions cannot be won", () => {
    expect(check("tutorial1.sao").win.kind).toBe("impossible");
  });

  test.each([
    ["tutorial3.sao", 9],
    ["tutorial4.sao", 14],
    ["t7.sao", 18],
  ])("%s has no dead end, and a shortest win of %i commands", (file, length) => {
    const { win, deadEnd } = check(file);
    expect(win).toMatchObject({ kind: "found", commands: { length } });
    expect(deadEnd.kind).toBe("none");
  });

  test("finds a dead end in a game too large to search whole", () => {
    expect(check("desert.dat").deadEnd).toMatchObject({ kind: "found", isSealedByLast: true });
  });
});
