import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { LUCKS } from "../packages/core/src/adventure/luck.ts";
import { play } from "../packages/games/src/adventure/scott/testing/player.ts";
import { looksLikeScott } from "../packages/parsers/src/adventure/scott/file.ts";
import { hasReference, referencePath } from "./reference.ts";

const read = (file: string) => readFileSync(referencePath("adventure", "games", file), "latin1");
const linesOf = (file: string) => read(file).trim().split(/\r?\n/);
const gameFiles = () =>
  readdirSync(referencePath("adventure", "games")).filter((file) => /\.(dat|sao)$/.test(file));

/** Each walkthrough, once for each luck that it is listed as winning under. */
function walkthroughs() {
  return linesOf("SOURCES.tsv").flatMap((row) => {
    const [walk, , , , policies, winningText] = row.split("\t");
    if (!walk.endsWith(".walk")) return [];
    const file = gameFiles().find((name) => name.replace(/\w+$/, "walk") === walk) ?? "";
    const lucks = LUCKS.filter((luck) => policies.replace(/fails under.*/, "").includes(luck));
    return lucks.map((luck) => ({ walk, file, luck, winningText }));
  });
}

describe.skipIf(!hasReference)("Scott Adams games", () => {
  test("all 12 files load and describe their first room", () => {
    expect(gameFiles()).toHaveLength(12);
    for (const file of gameFiles()) {
      expect(looksLikeScott(read(file)), file).toBe(true);
      expect(play(read(file)).opening, file).toContain("Obvious exits");
    }
  });

  test("all 11 walkthroughs win, ten of them under both fixed lucks", () => {
    expect(walkthroughs()).toHaveLength(21);
    for (const { walk, file, luck, winningText } of walkthroughs()) {
      const game = play(read(file), luck);
      const replies = linesOf(walk).map((line) => (game.outcome() ? "" : game.type(line)));
      expect(replies.at(-1), `${walk}, ${luck}`).toContain(winningText);
      expect(game.outcome(), `${walk}, ${luck}`).toBe(
        winningText === "Well done." ? "won" : "ended",
      );
    }
  });
});
