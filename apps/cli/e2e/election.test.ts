import { describe, expect, test } from "vitest";
import { sandbox, typed } from "./parlor.ts";
import { hasTmux, terminal } from "./tmux.ts";

test.each(["quick", "campaign"])(
  "a program can play %s to a result, and sees only its own cards",
  async (rules) => {
    const { nextRecord, send } = sandbox().start([
      "election",
      "--json",
      "--seed",
      "s",
      "--rules",
      rules,
      "--rival",
      "hard",
    ]);
    let record = await nextRecord();
    while (!record.outcome) {
      expect(record.view.plans.filter(({ seat }) => seat !== "first")).toEqual([]);
      record = await send(record.prompt.choices[0]);
      expect(record.refusal).toBeNull();
    }
    expect(record.outcome.electors.first + record.outcome.electors.second).toBe(538);
    expect(record.text.join(" ")).toMatch(
      /is President!.*Big states count for more.*The winner takes all.*most votes/,
    );
  },
);

test("in lines, each card says what it does, a hint says why, and a near miss gets a suggestion", () => {
  const { stdout } = sandbox().run(
    ["election", "--seed", "s"],
    typed(["pool party", "the mullet", "hint", "1 Texs"]),
  );
  expect(stdout).toMatch(
    /Sandy Splash picks The Mullet.*8 weeks to go.* 4\. .*[+-]\d.*Hint: Play ".*did you mean Texas\?/s,
  );
  expect(stdout.split("\n").filter((line) => line.length > 80)).toEqual([]);
});

test("simulate counts each player's wins, and the starter's", () => {
  const [{ games, wins, firstPlayerWins }] = sandbox().records([
    "simulate",
    "election",
    "--players",
    "easy,hard",
    "--games",
    "20",
    "--seed",
    "s",
  ]);
  expect([games, wins[0] + wins[1]]).toEqual([20, 20]);
  expect(wins[1]).toBeGreaterThan(14);
  expect(Math.abs(firstPlayerWins - 10)).toBeLessThan(6);
});

describe.skipIf(!hasTmux)("in a terminal", () => {
  test("a game is played to its result on the tile map, within 80 by 24", async () => {
    const term = await terminal();
    term.enter("parlor election --seed s --turns 2 --rival easy");
    await term.shows("pick your party");
    term.press("3", "Enter", "Down", "Enter");
    await term.shows(
      /▲ Sandy Splash [\d→]+ +2 weeks to go.*\n█+░*\|270\|[\s\S]*CA54[▲●]\d[\s\S]*> 1 [\s\S]*\? hint/,
    );
    term.enter("/help");
    await term.shows("Ctrl-R is redo");
    term.press("Down");
    await term.shows(/> 2 .*\n +3 [\s\S]*Enter p/);
    // There is no frame to act on while the rival thinks.
    const frame = () => /^.*Enter (plays|picks|shows)/s.exec(term.screen())?.[0];
    for (let before = frame(); !before.includes("is President!"); before = frame()) {
      term.press("Enter");
      await expect.poll(() => frame() ?? before).not.toBe(before);
    }
    await term.shows(/Election night[\s\S]*TX40[\s\S]*is President!/);
    term.press("Enter");
    await term.shows(/Big states count for more[\s\S]*most\s+votes/);
  });

  test("keys pressed while the rival thinks are kept for the player's turn", async () => {
    const term = await terminal();
    term.enter("parlor election --seed s --turns 2 --rival hard");
    await term.shows("pick your party");
    term.press("Enter", "Enter", "Down", "Down");
    await term.shows(/2 weeks to go[\s\S]*> 3 /);
  });

  test.each([
    ["election", "pick your party"],
    ["bridge", "/help"],
  ])("%s says on its screen that it cannot be saved", async (game, opening) => {
    const term = await terminal();
    term.enter(`touch in-the-way; PARLOR_HOME=in-the-way; parlor ${game} --seed s`);
    await term.shows(opening);
    await term.shows("This game is not being saved. To keep it, type /save FILE");
  });

  test.each([
    ["", ["Enter", "Enter"]],
    ["--plain", ["1", "Enter", "1", "Enter"]],
  ])("two people's hands are hidden between turns: %j", async (flag, pickCandidate) => {
    const term = await terminal();
    term.enter(`parlor election --seed s --rival human ${flag}`);
    await term.shows("pick your party");
    term.press(...pickCandidate);
    await term.shows("Player 2's turn. No peeking!");
    term.press("Enter", ...pickCandidate);
    await term.shows("Flip Flapjack's turn. No peeking!");
    expect(term.screen()).not.toMatch(/ 4\.? \w/);
    term.enter("/hint");
    term.enter("/save");
    await term.shows("Saved");
    expect(term.screen()).not.toMatch(/Hint| 4\.? \w/);
    term.press("Enter");
    await term.shows(/ 4\.? \w/);
  });

  test.each(["", "--plain"])("a held Enter does not pass the hand-over: %j", async (flag) => {
    const term = await terminal();
    term.enter(`parlor election --seed s --rival human ${flag}`);
    await term.shows("pick your party");
    term.press(...(flag ? ["1", "Enter", "1"] : ["Enter", "Down"]));
    term.mash(...Array(30).fill("Enter"));
    term.enter("/save");
    await term.shows("Saved");
    expect(term.screen()).toMatch("Player 2's turn. No peeking!");
    expect(term.screen()).not.toMatch(/Player 2.*pick your party/);
  });

  test.each(["", "--plain"])("two people are called back for the news: %j", async (flag) => {
    const term = await terminal();
    const week = ["1", "1", "1", "1", "2", "1"];
    term.run(["election", "--seed", "s", "--rival", "human", "--save", "two.json"], typed(week));
    term.enter(`parlor resume two.json ${flag}`);
    await term.shows("Both players, come and see the news!");
    expect(term.screen()).not.toContain(" played ");
    term.press("Enter");
    await term.shows("No peeking!");
    expect(term.screen()).toContain(" played ");
    term.enter("/undo");
    await term.shows("only to the start of your own turn");
    if (flag) return;
    term.press("Enter", "n");
    await term.shows(/> 1 [\s\S]*played "Mini Soda"/);
  });
});
