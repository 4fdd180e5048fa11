import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { BOARD, HANDS, LIN, PBN } from "../../../packages/parsers/src/bridge/testing/samples.ts";
import { recordsIn, sandbox } from "./parlor.ts";

const BAD = PBN.replace("432.AKT9", "A32.AKT9");

function bridge() {
  const box = sandbox();
  return { ...box, run: (args, input) => box.run(["bridge", ...args], input) };
}

test("convert goes from LIN to PBN to a link to JSON, telling each by its content", () => {
  const { run, path } = bridge();
  writeFileSync(path("hand.txt"), LIN);
  expect(run(["convert", "hand.txt", "--to", "PBN", "-o", "hand.dat"])).toMatchObject({
    status: 0,
    stdout: "",
    stderr: "",
  });
  const link = run(["convert", "hand.dat", "--to", "url"]).stdout.trim();
  expect(recordsIn(run(["convert", link, "--to", "json"]).stdout)).toEqual([BOARD]);
});

test("a bad board is reported, the others are kept, and the status is 1", () => {
  const { status, stdout, stderr } = bridge().run(
    ["convert", "-", "--to", "json"],
    [PBN, BAD, PBN].join("\n"),
  );
  expect([status, recordsIn(stdout)]).toEqual([1, [BOARD, BOARD]]);
  expect(stderr).toBe(
    "standard input:29:44: error: in Deal, the spade ace is in both North and South\n",
  );
});

test("a file is not written over when boards would be lost", () => {
  const { run, path, folder } = bridge();
  writeFileSync(path("club.pbn"), `${PBN}\n${BAD}`);
  expect(run(["convert", "club.pbn", "--to", "pbn", "-o", "club.pbn"]).stderr).toContain(
    "left alone",
  );
  expect(run(["convert", "missing.pbn", "--to", "pbn", "-o", "club.pbn"]).status).toBe(1);
  expect([readFileSync(path("club.pbn"), "utf8"), readdirSync(folder)]).toEqual([
    `${PBN}\n${BAD}`,
    ["club.pbn"],
  ]);
});

test("a contradiction fails check, and is only a warning elsewhere", () => {
  const { run } = bridge();
  const revoke = PBN.replace("HA H3", "HA D2");
  expect(run(["check", "-"], PBN)).toMatchObject({
    status: 0,
    stdout: "standard input: 1 board read, no faults\n",
  });
  expect(run(["check", "-"], revoke)).toMatchObject({
    status: 1,
    stdout: expect.stringContaining("19:4: board 1: at trick 1, East revokes"),
  });
  expect(run(["show", "-"], revoke)).toMatchObject({
    status: 0,
    stderr: expect.stringContaining("warning: board 1"),
  });
});

test("show draws the hands, the auction, the tricks and the score", () => {
  const { run } = bridge();
  const { stdout } = run(["show", "-"], PBN);
  expect(stdout).toMatch(/♠ QJT98 +N +♠ 76\n♥ - +W \+ E +♥ 876543/);
  expect(stdout).toMatch(/4♠\(1\) +X +Pass +Pass.*\(1\) to play.* 1 +♠8\* +>♥A +♥3 +♥2/s);
  expect(stdout).toContain("4♠X by West, 11 tricks (+1), North-South -690.");
  expect(run(["show", HANDS]).stdout).toContain("♣ AKQJT");
  expect(run(["show", "A5.63.AKQ987.A9732"])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("15 cards"),
  });
});

test.each([
  [["4Sx+1"], "690\n"],
  [["4Sx+1", "--vulnerable"], "990\n"],
  [["3n", "-2"], "-100\n"],
  [["pass"], "0\n"],
])("score %j", (args, stdout) => {
  expect(bridge().run(["score", ...args])).toMatchObject({ status: 0, stdout });
});

test("score refuses an impossible result, and ranks a match", () => {
  const { run } = bridge();
  expect(run(["score", "7S+1"])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("only 13"),
  });
  const match = `vg|Cup,,I,1,1,Otters,0,Herons,0|rs|4SN=,4SN-1|qx|o1|sv|o|qx|c1|sv|o|`;
  expect(run(["score", "-"], match).stdout).toMatch(
    /4♠ +N = +420 +\+10\n.*1 {2}Otters +1 +10 +18.09\n +2 {2}Herons +1 +0/s,
  );
});

test("score takes several files, and names the flag that settles what they are", () => {
  const { run, path } = bridge();
  for (const [name, score] of [
    ["a.pbn", 420],
    ["b.pbn", 450],
  ])
    writeFileSync(
      path(name),
      `[Board "1"]\n[Scoring "MP"]\n[ScoreTable "PairId_NS;PairId_EW;Score_NS"]\n1 2 ${score}\n3 4 50\n`,
    );
  const both = ["score", "a.pbn", "b.pbn"];
  expect(run(both)).toMatchObject({
    status: 1,
    stdout: "",
    stderr: expect.stringContaining("--combine sections"),
  });
  expect(run([...both, "--method", "luck"]).status).toBe(2);
  const { stdout } = run([...both, "--combine", "sections", "--method", "cross-imps", "--json"]);
  const { method, ranking } = recordsIn(stdout).at(-1);
  expect([method, ranking.length]).toEqual(["cross-imps", 8]);
  expect(ranking[0]).toMatchObject({ place: 1, name: "B Pair 1", points: 19, percentage: null });
});

test("deal numbers its boards, and a seed repeats them", () => {
  const { run } = bridge();
  const dealt = run(["deal", "-n", "3", "--to", "json"]);
  const seed = /--seed (\S+)/.exec(dealt.stderr)[1];
  expect(
    recordsIn(dealt.stdout).map(
      ({ board, dealer, vulnerable }) => `${board}${dealer} ${vulnerable}`,
    ),
  ).toEqual(["1N None", "2E NS", "3S EW"]);
  expect(
    run(["convert", "-", "--to", "json"], run(["deal", "-n", "3", "--seed", seed]).stdout).stdout,
  ).toBe(dealt.stdout);
});
