import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { hasTmux, terminal } from "./tmux.ts";

const FLAT = "'N:AK32.K54.Q76.J98 QJT.QJT9.JT9.T76 654.A32.AK32.AKQ 987.876.854.5432'";
const QUICK = "--strength novice --seed s";

describe.skipIf(!hasTmux)("the bridge table on the key loop", () => {
  test("plays a whole board, reviews it and exports it", async () => {
    const term = await terminal();
    term.enter(`parlor bridge ${FLAT} ${QUICK}`);
    await term.shows("Your call, South?");
    expect(term.screen()).toMatch(/♠ 6 5 4[\s\S]*♣ A K Q/);
    expect(term.screen()).not.toContain("♠ A K 3 2");
    term.press("3", "n");
    await term.shows(/\[3NT\][\s\S]*\n3NT: \w/);
    term.press("Enter");

    // Enter passes, plays the card under the cursor, and hurries the robots.
    const pressOn = () => {
      const screen = term.screen();
      if (!screen.includes("[Review]")) term.press("Enter");
      return screen;
    };
    await expect.poll(pressOn, { interval: 100, timeout: 40_000 }).toContain("[Review]");
    await term.shows("At the other table: ");
    term.enter("review");
    await term.shows(/♠ A K 3 2[\s\S]*Tricks with best play[\s\S]*Par: /);
    term.press("Tab", "Tab");
    await term.shows(/\[Play\][\s\S]*\n13 /);
    term.enter("export played.pbn");
    await term.shows("Written to played.pbn");
    expect(readFileSync(term.path("played.pbn"), "utf8")).toContain("[Play ");
    term.enter("quit");
    await term.shows("is saved");
  });

  test("takes arrows, a rank alone, a hint, an undo and a claim", async () => {
    const term = await terminal({ env: "NO_COLOR=1" });
    term.enter(`parlor bridge ${FLAT} --seat all --contract 3NT ${QUICK}`);
    await term.shows("Your lead, West?");
    term.press("Down", "Down", "Right");
    await term.shows("♥ 8[7]6");
    term.press("Enter");
    term.enter("k");
    term.enter("sq");
    await term.shows(/♥K[\s\S]*♥7[\s\S]*follow/);
    term.enter("9");
    term.enter("2");
    await term.shows("W ♥7  N ♥K* E ♥9  S ♥2");
    term.press("C-u");
    await term.shows("♥ A 3[2]");
    term.press("?");
    await term.shows("Hint: Play ♥");
    expect(term.screen("-e")).not.toContain("\x1b[");

    term.tmux("resize-window", "-x", "40", "-y", "20");
    await term.shows(/Trick W ♥7 {2}N ♥K {2}E ♥9[\s\S]*>South ♠654/);
    term.enter("claim 9");
    await term.shows("3NT= by South");
  });

  test("Ctrl-C leaves while the robots think, and the game resumes", async () => {
    const term = await terminal();
    term.enter(`parlor bridge ${FLAT} --contract 3NT --strength expert --save game.json`);
    await term.shows("Your card, from dummy?");
    term.enter("concede");
    await term.shows(/\[Review\][\s\S]*other table is still playing/);
    term.press("C-c");
    await term.shows("is saved");
    term.enter("parlor resume game.json");
    await term.shows(/3NT-9 by South[\s\S]*other table is still playing/);
  });

  test("the line loop tells the review while the other table plays", async () => {
    const term = await terminal({ rows: 50 });
    term.enter(`parlor bridge ${FLAT} --contract 3NT --strength expert --plain`);
    await term.shows("Your card, from dummy?");
    term.enter("concede");
    await term.shows(/3NT-9 by South[\s\S]*Par: [\s\S]*other table is still playing/);
  });
});
