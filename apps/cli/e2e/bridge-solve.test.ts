import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { recordsIn, sandbox } from "./parlor.ts";
import { hasTmux, terminal } from "./tmux.ts";

// The second deal of DDS's list100.txt. The table, par and trace are as that list gives them.
const HANDS = "E:QJT5432.T.6.QJ82 .J97543.K7532.94 87.A62.QJT4.AT75 AK96.KQ8.A98.K63";
const LISTED = `[Board "2"]\n[Dealer "E"]\n[Vulnerable "NS"]\n[Deal "${HANDS}"]\n`;
const NORTH_SOUTH = { S: 4, H: 10, D: 8, C: 6, NT: 9 };
const EAST_WEST = { S: 9, H: 2, D: 3, C: 7, NT: 3 };
const TABLE = { N: NORTH_SOUTH, E: EAST_WEST, S: NORTH_SOUTH, W: EAST_WEST };
const PLAYED = `${LISTED}[Declarer "N"]\n[Contract "3NT"]\n[Result "9"]\n[Play "E"]\nSQ D2 S8 SA\n*\n`;

const FINESSE = '[Deal "N:AQ... 32... 54... K6..."]\n[Declarer "S"]\n[Contract "NT"]\n';
const HIDDEN = '[Board "7"]\n[Deal "S:A5.63.AKQ987.A97 - - -"]\n';

const run = (args, input) => sandbox().run(["bridge", ...args], input);

test("solve gives the table and par in the file's order, and null where there is none", () => {
  const { status, stdout, stderr } = run(
    ["solve", "-", "--json"],
    [LISTED, HIDDEN, FINESSE].join("\n"),
  );
  const [listed, hidden, ending] = recordsIn(stdout);
  expect(listed).toMatchObject({ board: "2", table: TABLE });
  expect(listed.par).toEqual({
    score: 100,
    contracts: [{ contract: "4SX", declarers: ["E", "W"], tricks: 9 }],
  });
  expect(hidden).toMatchObject({ board: "7", table: null, par: null });
  expect(ending).toMatchObject({ table: { S: { NT: 2 }, W: { NT: 1 }, E: { NT: 0 } }, par: null });
  expect(stderr).toMatch(/:7:\d+: warning: board 7: not solved, since East's hand is not known/);
  expect(status).toBe(0);
});

test("solve says what it assumes of a bare deal, and fails if it can solve nothing", () => {
  const { stdout } = run(["solve", HANDS, "--threads", "1"]);
  expect(stdout).toContain("North   6   8  10   4   9\n");
  expect(stdout).toContain(
    "Par, assuming nobody vulnerable: North-South +100, for 4♠X-1 by East-West.",
  );
  expect(run(["solve", "-"], HIDDEN).status).toBe(1);
  expect(run(["solve", HANDS, "--threads", "0"]).status).toBe(2);
});

test("-o replaces stale tags in the input itself and keeps the rest, unless a board would be lost", () => {
  const box = sandbox();
  const stale =
    '[OptimumScore "EW 50"]\n[OptimumResultTable "Declarer;Denomination;Result"]\nN NT 1\n';
  const solved = (text) => {
    writeFileSync(box.path("club.pbn"), text);
    const { status } = box.run(["bridge", "solve", "club.pbn", "-o", "club.pbn"]);
    return { status, text: readFileSync(box.path("club.pbn"), "utf8") };
  };
  const { text } = solved(`${LISTED}{Well bid}\n[Tea "strong"]\n${stale}\n${HIDDEN}`);
  expect(text.match(/\[Optimum.*/g)).toEqual([
    '[OptimumScore "NS 100"]',
    '[OptimumResultTable "Declarer;Denomination\\2R;Result\\2R"]',
  ]);
  expect(text.match(/^[NESW] (NT| [SHDC]) [ \d]\d/gm)).toHaveLength(20);
  for (const kept of [
    "N NT  9\r\nN  S  4\r\nN  H 10",
    "{Well bid}",
    '[Tea "strong"]',
    '[Board "7"]',
  ])
    expect(text).toContain(kept);
  expect(solved(text)).toEqual({ status: 0, text });

  const damaged = `${LISTED}\n${LISTED.replace("QJT5432", "AJT5432")}`;
  expect(solved(damaged)).toEqual({ status: 1, text: damaged });
});

test("solve answers before its input ends, and is quiet when the reader leaves", async () => {
  const { child, nextRecord } = sandbox().start(["bridge", "solve", "-", "--json"]);
  const errors = [];
  child.stderr.on("data", (text) => errors.push(text));
  child.stdin.write(`${LISTED}\n`.repeat(60));
  expect((await nextRecord()).table).toEqual(TABLE);
  child.stdout.destroy();
  child.stdin.end(`${LISTED}\n`.repeat(2));
  expect([await once(child, "close"), errors]).toEqual([[0, null], []]);
});

test("review blames the opening lead, and compares the claim and the score", () => {
  const [{ values, mistakes }] = recordsIn(run(["review", "-", "--json"], PLAYED).stdout);
  expect(values).toEqual([9, 10, 10, 10, 10]);
  // The list's FUT line has only the clubs holding declarer to nine.
  expect(mistakes).toEqual([
    {
      index: 0,
      trick: 1,
      card: "SQ",
      seat: "E",
      player: "E",
      cost: 1,
      better: ["CQ", "CJ", "C8", "C2"],
    },
  ]);
  const { stdout } = run(["review", "-"], PLAYED);
  expect(stdout).toMatch(/1 +East +♠Q +1 +9 → 10 +♣Q ♣J ♣8 ♣2\n/);
  expect(stdout).toContain("Opening lead: ♠Q, by East.");
  expect(stdout).toMatch(/with 9 claimed, but best play from there gives\sdeclarer\s10/);
  expect(stdout).toContain("North-South beat par by 500 points (11 IMPs).");
  expect(stdout).not.toMatch(/.{81}/);
});

test.each([
  [
    "a card from dummy",
    `${FINESSE}[Play "W"]\nS6 SA S2 S4\n*\n`,
    /South, from dummy +♠A .* ♠Q\n/,
    [2, 2, 1, 1, 1],
  ],
  [
    "a revoke",
    PLAYED.replace("S8", "H2"),
    /stops at trick 1, where ♥2 is not a legal play/,
    [9, 10, 10],
  ],
  ["no play", PLAYED.replace(/\[Play.*/s, ""), /No play is recorded/, [9]],
  ["a passed-out board", `${LISTED}[Contract "Pass"]\n`, /East-West beat par by 100/, null],
  ["a deal alone", LISTED, /no play to review/, null],
])("review copes with %s", (_, file, text, values) => {
  expect(run(["review", "-"], file)).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(text),
  });
  expect(recordsIn(run(["review", "-", "--json"], file).stdout)[0].values).toEqual(values);
});

test.skipIf(!hasTmux)("a terminal shows progress, whether or not the total is known", async () => {
  const { enter, press, run, shows } = await terminal();
  run(["bridge", "deal", "-n", "2000", "--seed", "a", "-o", "many.pbn"]);
  enter("parlor bridge solve many.pbn -o out.pbn");
  await shows(/\] \d+ of 2,000 boards\n/);
  press("C-c");
  await shows(/^[$#]\s*$/m);
  enter("cat many.pbn | parlor bridge solve - -o out.pbn");
  await shows(/\] \d+ boards? so far/);
  press("C-c");
});

test("three whole hands tell the fourth, to solve and to review", () => {
  const three = PLAYED.replace("QJT5432.T.6.QJ82 ", "- ");
  expect(recordsIn(run(["review", "-", "--json"], three).stdout)).toMatchObject([
    { table: TABLE, par: { score: 100 }, values: [9, 10, 10, 10, 10] },
  ]);
});
