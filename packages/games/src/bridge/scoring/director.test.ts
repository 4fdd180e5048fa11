import { readFileSync } from "node:fs";
import { parseBoards } from "@parlor/parsers/bridge";
import { describe, expect, test } from "vitest";
import { matchesOf } from "./matches.ts";
import { rankingOf } from "./ranking.ts";
import { SessionScorer } from "./scorer.ts";

const fixture = (name) => readFileSync(new URL(`fixtures/${name}.pbn`, import.meta.url), "utf8");

function score(files, options) {
  const scorer = new SessionScorer(options);
  for (const [file, text] of [files].flat().entries())
    for (const record of parseBoards(text).records) scorer.add(record, file);
  return scorer.finish();
}

const by = (key, files, options) =>
  Object.fromEntries(rankingOf(score(files, options)).map((one) => [one.name, one[key]]));
const tags = (all) =>
  Object.entries(all)
    .map(([name, value]) => `[${name} "${value}"]\n`)
    .join("");
const games = (...all) => all.map((one) => tags({ Board: 1, ...one })).join("\n");
const listed = (rows, more = {}, columns = "PairId_NS;PairId_EW;Score_NS;Score_EW") =>
  `${tags({ Board: 1, Scoring: "MP", ...more, ScoreTable: columns })}${rows.join("\n")}\n\n`;
const points = (files, options) =>
  score(files, options).travellers[0].lines.map((line) => [line.points, line.pointsEW]);

const DEAL = "N:AKQJT98765432... .AKQJT98765432.. ..AKQJT98765432. ...AKQJT98765432";
const OTHER_DEAL = DEAL.replace("N:", "E:");

test.each([
  [
    "mitchell-numbers",
    "percentage",
    { "NS 1": 100, "NS 2": 50, "NS 3": 0, "EW 1": 0, "EW 2": 50, "EW 3": 100 },
  ],
  ["mitchell-named", "place", { "Ann & Bob": 1, "Cy & Di": 2, "Ed & Flo": 1, "Gus & Hal": 2 }],
  [
    "imp-pairs",
    "points",
    {
      "Bea & Bob": 20,
      "Zed & Zoe": 13,
      "Xan & Xia": 7,
      "Abe & Ada": -7,
      "Cat & Cy": -13,
      "Yan & Yul": -20,
    },
  ],
  ["two-matches", "points", { A: 1, B: 0, C: 10, D: 0 }],
  ["bam", "points", { Ash: 2, Birch: 1 }],
  ["adjusted", "points", { Ash: 0, Birch: 10 }],
  ["no-vul", "points", { "North-South": 600, "East-West": -600 }],
  ["same-name", "percentage", { Team1: 100, Team2: 0, Team3: 0, Team4: 100 }],
])("%s gives each its %s", (name, key, expected) => {
  expect(by(key, fixture(name))).toEqual(expected);
});

test.each([
  ["cross-imps", "points", { "Pair 2": 25, "Pair 1": -25 }],
  ["average", "percentage", { "Pair 2": 70, "Pair 13": 100 }],
  ["split", "points", { "Pair 1": 0, "Pair 11": 0, "Pair 13": 4 }],
  ["unequal", "place", { "Pair 1": 1, "Pair 8": 2 }],
  ["one-board-substitute", "place", { "Abe & Ada": 1, "Cat & Cy": 4, "Cat & Sub": null }],
])("%s gives these their %s", (name, key, expected) => {
  expect(by(key, fixture(name))).toMatchObject(expected);
});

describe("the method", () => {
  const field = (Scoring) =>
    listed(["1 5 620 -", "2 6 170 -", "3 7 140 -", "4 8 - 100"], { Scoring });

  test.each([
    ["MatchPoints;MP1", [6, 4, 2, 0]],
    ["MP;MP2", [3, 2, 1, 0]],
    ["IMP", [32, -2, -5, -25]],
    ["IMP;Cross1", [8, -0.5, -1.25, -6.25]],
    ["IMP;Butler", [9, -1, -2, -7]],
    ["IMP;Butler-2", [10, 0, -1, -6]],
  ])("%s scores a board of four tables", (scoring, expected) => {
    expect(points(field(scoring)).map(([ours]) => ours)).toEqual(expected);
  });

  test("can be chosen", () => {
    expect(by("points", field("MP"), { method: "total" })).toMatchObject({
      "Pair 1": 620,
      "Pair 8": 100,
    });
    expect(score(fixture("bam"), { method: "imps" }).method).toBe("imps");
    expect(score(fixture("two-matches"), { method: "butler" }).travellers[0].datum).toBe(-310);
  });

  test("must be chosen where boards disagree", () => {
    const mixed = field("MP") + field("IMP").replace('Board "1"', 'Board "2"');
    expect(score(mixed).doubts).toMatchObject([{ option: "method", isFatal: true }]);
    expect(score(mixed, { method: "butler" }).doubts).toEqual([]);
  });

  test("is cross-IMPs for two tables at which pairs change opponents", () => {
    const round = (Board, rows) => listed(rows, { Board, Scoring: "IMP" });
    expect(
      score(round(1, ["1 2 420 -", "3 4 50 -"]) + round(2, ["1 3 90 -", "2 4 50 -"])).method,
    ).toBe("cross-imps");
  });
});

describe("a pair", () => {
  const names = (files, options) => Object.keys(by("place", files, options)).sort();
  const section = (rows, more) => listed(rows, { Deal: DEAL, ...more });

  test("is known by its section", () => {
    expect(names(fixture("sections"))).toHaveLength(8);
    const tagged = games(
      ...["A", "B"].map((Section) => ({
        Section,
        PairNS: 1,
        PairEW: "01",
        Score: "NS 50",
        Scoring: "MP",
      })),
    );
    expect(names(tagged)).toEqual(["A EW 1", "A NS 1", "B EW 1", "B NS 1"]);
  });

  test("keeps its number in either direction of a Howell, unless a Mitchell is asked for", () => {
    const howell =
      listed(["1 2 420 -", "3 4 50 -"]) + listed(["2 3 90 -", "4 1 50 -"], { Board: 2 });
    expect(by("percentage", howell)).toEqual({
      "Pair 1": 100,
      "Pair 2": 50,
      "Pair 3": 0,
      "Pair 4": 50,
    });
    expect(names(howell, { movement: "mitchell" })).toHaveLength(8);
  });

  test("is ranked in its direction's field when nobody changes direction in a full movement", () => {
    const rounds = [0, 1, 2]
      .map((round) =>
        listed(
          [420, 170, 50].map(
            (score, table) => `${table + 1} ${21 + ((table + round) % 3)} ${score} -`,
          ),
          { Board: round + 1 },
        ),
      )
      .join("");
    expect(by("place", rounds)).toMatchObject({ "Pair 1": 1, "Pair 3": 3, "Pair 21": 1 });
    expect(by("place", rounds, { movement: "howell" })).toMatchObject({
      "Pair 3": 6,
      "Pair 21": 2,
    });
  });

  test("needs no section where no other has its number", () => {
    const file = listed(
      ["A 1 2 420", "B 3 4 50"],
      {},
      "Section;PairId_NS;PairId_EW;Score_NS",
    ).trim();
    expect(names(`${file}\n[TotalScoreTable "PairId;Names"]\n3 "Ada;Bo"`)).toEqual([
      "Ada & Bo",
      "Pair 1",
      "Pair 2",
      "Pair 4",
    ]);
  });

  test("keeps its number through a substitution", () => {
    const table = (Board, South) => ({ Board, PairNS: 1, North: "Ada", South, Score: "NS 50" });
    expect(by("boards", games(table(1, "Sub"), table(2, "Bo"), table(3, "Bo")))["Ada & Bo"]).toBe(
      3,
    );
  });

  test("is followed by its names into a session where its number differs", () => {
    const totals = (first, second) =>
      `[TotalScoreTable "PairId;Names"]\n${first} "Ada;Bo"\n${second} "Cy;Di"\n`;
    const files = [
      `${section(["1 3 420 -", "2 4 50 -"]).trim()}\n${totals(1, 2)}`,
      `${section(["1 3 50 -", "2 4 420 -"], { Deal: OTHER_DEAL }).trim()}\n${totals(2, 1)}`,
    ];
    expect(by("percentage", files)).toMatchObject({ "Ada & Bo": 100, "Cy & Di": 0 });
  });

  test("is another pair in another file of the same deals", () => {
    const files = [section(["1 2 420 -", "3 4 50 -"]), section(["1 2 450 -", "3 4 - 50"])];
    expect(by("points", files)).toMatchObject({ "B Pair 1": 6, "A Pair 1": 4, "B Pair 4": 6 });
  });

  test("could be either without the deals, until the option says", () => {
    const files = [listed(["1 2 420 -", "3 4 50 -"]), listed(["1 2 450 -", "3 4 - 50"])];
    expect(score(files).doubts).toMatchObject([{ option: "combine", isFatal: true }]);
    expect(names(files, { combine: "sections" })).toHaveLength(8);
    expect(by("boards", files, { combine: "sessions" })["Pair 1"]).toBe(2);
  });

  test("counts once in files that overlap", () => {
    const file = fixture("imp-pairs");
    expect(by("points", [file, file])).toEqual(by("points", file));
  });

  test("is not ranked in an individual, where its players are", () => {
    const table = (North, South, Score) => ({
      Competition: "Individuals",
      Scoring: "MP",
      North,
      South,
      Score,
    });
    expect(by("percentage", games(table("A", "B", "NS 50"), table("C", "D", "NS 90")))).toEqual({
      A: 0,
      B: 0,
      C: 100,
      D: 100,
    });
  });
});

describe("Law 12", () => {
  test.each(["A+ A-", "Ave+ Ave-", "60% 40%", "^60 ^40", "A+- -", "A6040 -", "60/40 -", "AVG+ -"])(
    "%s is average plus and average minus",
    (cells) => {
      const file = listed([`1 4 ${cells}`, "2 5 420 -", "3 6 50 -"]);
      expect(points(file)).toEqual([
        [2.4, 1.6],
        [3.5, 0.5],
        [0.5, 3.5],
      ]);
      expect(points(file, { method: "butler" })[0]).toEqual([3, -3]);
      expect(points(file, { method: "cross-imps" })[0]).toEqual([6, -6]);
    },
  );

  test("both sides may have average plus, and a board that was not played has nothing", () => {
    const file = listed(
      ["1 5 - - 60 60", "2 6 420 - 100 0", "3 7 50 - 0 100", "4 8 - - 0 0"],
      {},
      "PairId_NS;PairId_EW;Score_NS;Score_EW;Percentage_NS;Percentage_EW",
    );
    expect(points(file)).toEqual([
      [2.4, 2.4],
      [3.5, 0.5],
      [0.5, 3.5],
      [null, null],
    ]);
  });

  test("a sit-out's average plus adds no table to the top", () => {
    expect(points(listed(["1 4 420 -", "2 5 50 -", "3 6 60% 0%"]))).toEqual([
      [2, 0],
      [0, 2],
      [1.2, 0],
    ]);
  });

  test("average minus is no more than the pair's own average", () => {
    const file = listed(["1 3 50 -", "2 4 420 -"]) + listed(["1 4 A- A+"], { Board: 2 });
    expect(by("percentage", file)).toMatchObject({ "Pair 1": 0, "Pair 4": 30 });
  });

  test("a record's own tags may split or replace its score", () => {
    const table = (PairNS, more) => ({ Scoring: "MP", PairNS, ...more });
    const file = games(
      table(1, { Score: "NS -50 EW -450" }),
      table(2, { Score: "NS 420" }),
      table(3, { ScorePercentage: "NS 50 EW 60" }),
    );
    expect(points(file)).toEqual([
      [0.5, 0.5],
      [3.5, 3.5],
      [2, 2.4],
    ]);
  });

  test("North-South's figure in place of declarer's is no adjustment", () => {
    const made = (Score) =>
      score(games({ Contract: "4S", Declarer: "E", Result: 10, Score })).travellers[0].lines[0]
        .score;
    expect(["420", "-420", "170"].map(made)).toEqual([-420, -420, -170]);
  });
});

describe("teams", () => {
  const room = (Room, Score, more) => ({
    HomeTeam: "A",
    VisitTeam: "B",
    Scoring: "IMP",
    Room,
    Score,
    ...more,
  });

  test("get 3 IMPs for average plus", () => {
    expect(by("points", games(room("Open", "NS A+ EW A-"), room("Closed", "NS 420")))).toEqual({
      A: 3,
      B: 0,
    });
  });

  test("may both lose by a split score", () => {
    const file = games(room("Open", "NS -50 EW -450"), room("Closed", "NS 420"));
    expect(points(file)[0]).toEqual([-10, -1]);
    expect(by("victoryPoints", file)).toEqual({ A: 1.91, B: 8.8 });
  });

  test("are found without rooms, whichever table comes first", () => {
    const table = (Board, Table, Score) => ({ Board, Table, Score, HomeTeam: "A", VisitTeam: "B" });
    const file = games(
      table(1, 1, "NS 420"),
      table(1, 2, "NS 170"),
      table(2, 2, "NS 170"),
      table(2, 1, "NS 420"),
    );
    expect(by("points", file)).toEqual({ A: 12, B: 0 });
  });

  test("are found by their numbers in a ScoreTable", () => {
    const file = listed(["1 2 420 -", "3 4 50 -", "2 1 170 -", "4 3 420 -"], {
      Scoring: "IMP",
      Competition: "Teams",
    });
    expect(by("points", file)).toEqual({ "Team 1": 6, "Team 2": 0, "Team 3": 0, "Team 4": 9 });
  });

  test("add up their victory points over the rounds", () => {
    const match = (Round, VisitTeam, Score) => [
      room("Open", Score, { Round, VisitTeam, Board: Round }),
      room("Closed", "NS 0", { Round, VisitTeam, Board: Round }),
    ];
    const file = games(
      ...match(1, "B", "NS 430"),
      ...match(2, "C", "NS 20"),
      ...match(3, "B", "EW 20"),
    );
    expect(matchesOf(score(file))).toHaveLength(3);
    expect(by("victoryPoints", file)).toEqual({ A: 38.09, B: 13.11, C: 8.8 });
  });

  test("do not count a segment again in the next one's carry-over", () => {
    const segments = [
      "vg|Cup,1,I,1,1,A,5,B,0|rs|4SN=,4SN-1|qx|o1|sv|o|qx|c1|sv|o|",
      "vg|Cup,2,I,2,2,A,15,B,0|rs|4SN=,4SN+1|qx|o2|sv|o|qx|c2|sv|o|",
    ];
    expect(rankingOf(score(segments))).toMatchObject([
      { name: "A", points: 10, carryOver: 5 },
      { name: "B", points: 1 },
    ]);
  });
});
