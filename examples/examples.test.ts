import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";

function run(...args) {
  const cwd = new URL(".", import.meta.url);
  const printed = execFileSync(process.execPath, ["--import", "tsx", ...args], { cwd });
  return String(printed).trimEnd().split("\n");
}

// The tricks with best play are DDS's. The scores and pars follow from the scoring table.
test("a file is scored and solved", () => {
  expect(run("score-a-file/main.ts", "score-a-file/club-night.pbn")).toEqual([
    "Board 1: 4H by W, 10 tricks, NS -420; best play takes 10, par NS -420",
    "Board 2: 3NT by S, 10 tricks, NS 630; best play takes 9, par NS 620",
    "Board 3: 5HX by W, 9 tricks, NS 500; best play takes 9, par NS 460",
  ]);
});

// South takes the ace and king of trumps, and West the rest.
test("a board is bid, played and scored", () => {
  expect(run("play-a-board/main.ts")).toEqual(["4SX by W, 11 tricks: -690 to North-South"]);
});

test("a new game is played by typed lines, and its save opens", () => {
  expect(run("spoof/main.ts")).toEqual([
    'Expected a number, but found "three".',
    "There are between 0 and 6 coins.",
    expect.stringMatching(/^Ann held [0-3], and Bob [0-3]\.$/),
    "The save holds 2 moves.",
  ]);
});

test("a new loop has one card each in a week, and whole hands in the last", () => {
  expect(run("last-push/main.ts")).toEqual([
    "The news tells of 2 cards.",
    "The news tells of 2 cards.",
    "The news tells of 8 cards.",
    expect.stringMatching(/^The (first|second) candidate wins\.$/),
  ]);
});
