import { readFileSync, writeFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { typed } from "./parlor.ts";
import { hasTmux, terminal } from "./tmux.ts";

const FLAT = "'N:AK32.K54.Q76.J98 QJT.QJT9.JT9.T76 654.A32.AK32.AKQ 987.876.854.5432'";
const CLUB = new URL("../../../packages/games/src/bridge/field/fixtures/club.pbn", import.meta.url);
const QUICK = "--strength novice --seed s";
/** Each player holds one whole suit, so the robots have little to weigh. */
const SUITS = "'N:AKQJT98765432... .AKQJT98765432.. ..AKQJT98765432. ...AKQJT98765432'";

/** Resumes a match after its first board, with a condition that the referee would try for hours. */
async function waitForEndlessDeal(term, flags) {
  const game = ["bridge", "--where", "1", "--seat", "all", "--scoring", "rubber", "--seed", "s"];
  term.run([...game, "--save", "game.json"], typed(["p", "p", "p", "p"]));
  const save = JSON.parse(readFileSync(term.path("game.json"), "utf8"));
  save.options.deals.script = "tricks(south, notrump) > 13";
  writeFileSync(term.path("game.json"), JSON.stringify(save));
  term.enter(`parlor resume game.json ${flags}`);
  await term.shows(/Passed out[\s\S]*Next board/);
  term.enter("next");
}

describe.skipIf(!hasTmux)("the bridge table on the key loop", () => {
  test("plays a whole board, reviews it and exports it", async () => {
    const term = await terminal();
    term.enter(`parlor bridge ${SUITS} ${QUICK}`);
    await term.shows("Your call, South?");
    expect(term.screen()).toContain("♦ A K Q J");
    expect(term.screen()).not.toContain("♠ A K Q J");
    term.press("p");
    await term.shows(/\[Pass\][\s\S]*\nPass: \w/);
    term.press("Enter");

    // A typed line hurries the robots, and one that comes too late is refused. A bare Enter would act.
    const pressOn = () => {
      const screen = term.screen();
      const [, suit, rank] = /([♠♦])[ \w]*\[(\w)\]/.exec(screen) ?? [];
      if (suit) term.enter(`${suit === "♠" ? "s" : "d"}${rank}`);
      else if (/Your (card|lead)/.test(screen)) term.press("Right");
      else term.enter("p");
      return screen;
    };
    await expect.poll(pressOn).toMatch(/At the other table: \w/);
    term.enter("review");
    await term.shows(/♠ ?A ?K ?Q ?J[\s\S]*Tricks with best play[\s\S]*Par: /);
    term.press("Tab", "Tab");
    await term.shows(/\[Play\][\s\S]*\n13 /);
    term.enter("export played.pbn");
    await term.shows("Written to played.pbn");
    expect(readFileSync(term.path("played.pbn"), "utf8")).toContain("[Play ");
    term.enter("quit");
    await term.shows("Your game is saved");
  });

  test("at matchpoints, goes from the traveller to a table and back, and ends with a place", async () => {
    const term = await terminal();
    writeFileSync(term.path("club.pbn"), readFileSync(CLUB));
    term.enter("parlor bridge club.pbn --scoring matchpoints --boards 1 --seat all --contract 6S");
    await term.shows("Your lead, West?");
    term.enter("concede");
    await term.shows("You score 50%: 5 of 10 matchpoints.");
    term.press("Tab");
    await term.shows(/\[ +2 +Ash & Birch[\s\S]*> 1 +You .* 50\/50/);
    term.press("Down");
    await term.shows("[See table 3]");
    term.enter("table 2");
    await term.shows(/2♣![\s\S]*South 2♣: Any game force/);
    term.enter("traveller");
    await term.shows("[See table 2]");
    term.enter("next");
    await term.shows("North-South finish with 50%, equal 4th of 7");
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
    // The half-typed card goes with the turn that is undone.
    term.press("s", "C-u");
    await term.shows("♥ A 3[2]");
    term.press("?");
    await term.shows("Hint: Play ♥");
    expect(term.screen("-e")).not.toContain("\x1b[");

    term.tmux("resize-window", "-x", "40", "-y", "20");
    await term.shows(/Trick W ♥7 {2}N ♥K {2}E ♥9[\s\S]*>South ♠654/);
    term.enter("claim 9");
    await term.shows("3NT= by South");
  });

  test("a hinted call is explained once, and a narrow review shows that it has more pages", async () => {
    const term = await terminal({ env: "NO_COLOR=1" });
    term.enter(`parlor bridge ${FLAT} --seat all --scoring rubber ${QUICK}`);
    await term.shows("Your call, North?");
    term.press("?");
    await term.shows(/Hint: Bid 1♣[\s\S]*Your call/);
    expect(term.screen()).not.toContain("1♣: ");
    term.press("Right", "Left");
    await term.shows("1♣: ");

    for (const call of ["p", "p", "p", "p"]) term.enter(call);
    await term.shows("[Finish]");
    term.tmux("resize-window", "-x", "28", "-y", "20");
    await term.shows("[Review] Auction  Score …");
  });

  test("Ctrl-C leaves while the referee works, and the game resumes there", async () => {
    const term = await terminal();
    await waitForEndlessDeal(term, "");
    await term.shows("Dealing…");
    term.press("C-c");
    await term.shows("Your game is saved");
    term.enter("parlor resume game.json");
    await term.shows("Dealing…");
  });

  test("the line loop says what it is waiting for, from the start, and Ctrl-C does not wait", async () => {
    const term = await terminal();
    await waitForEndlessDeal(term, "--plain");
    await term.shows("Dealing…");
    term.press("C-c");
    await term.shows("Your game is saved");
    // The first run's words are still on the screen, and must not be taken for the second's.
    term.enter("clear; echo again; parlor resume game.json --plain");
    await term.shows(/^again\n[\s\S]*Resumed[\s\S]*Dealing…/);
    term.press("C-c");
    await term.shows(/Resumed[\s\S]*is saved/);
  });
});
