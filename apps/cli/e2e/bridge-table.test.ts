import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { recordsIn, sandbox, typed } from "./parlor.ts";

const QUICK = ["--strength", "novice", "--seed", "s"];
/** Each player holds one whole suit, so every result is known without a solver. */
const SUITS = "N:AKQJT98765432... .AKQJT98765432.. ..AKQJT98765432. ...AKQJT98765432";
const FLAT = "N:AK32.K54.Q76.J98 QJT.QJT9.JT9.T76 654.A32.AK32.AKQ 987.876.854.5432";

const board = (number, deal) => `[Board "${number}"]\n[Dealer "N"]\n[Deal "${deal}"]\n\n`;
const shownIn = ({ view }) =>
  Object.keys(view.board.hands).filter((seat) => view.board.hands[seat]);

describe("the bridge table in lines", () => {
  test("plays a whole board through --json, and exports one that checks", async () => {
    const { start, run, path } = sandbox();
    mkdirSync(path("home/saves"), { recursive: true });
    const save = "home/saves/game.json";
    const game = start(["bridge", SUITS, "--save", save, "--json", ...QUICK]);
    let record = await game.nextRecord();
    expect(shownIn(record)).toEqual(["S"]);
    const asked = new Set();
    while (record.prompt.id !== "next_board") {
      asked.add(record.prompt.id);
      record = await game.send(record.prompt.choices[0]);
      expect(record.refusal).toBeNull();
    }
    expect([...asked]).toEqual(["call", "card"]);
    const { here, there } = record.view.debrief;
    expect([new Set(here.cards).size, new Set(there.cards).size]).toEqual([52, 52]);

    await game.send("export played.pbn");
    expect(run(["bridge", "check", "played.pbn"]).status).toBe(0);
    const end = await game.send("next");
    expect(end.prompt).toBeNull();
    expect(end.outcome.id).toMatch(/^(won|lost|tied)$/);
    expect(run(["replay", save]).stdout.match(/ plays /g)).toHaveLength(52);
    expect(run(["saves"]).stdout).toContain("1 board played");
  });

  test("a game resumed in mid-trick goes on as the unbroken one does", () => {
    const { records } = sandbox();
    const game = ["bridge", FLAT, "--contract", "3NT", ...QUICK];
    const [lead] = records(game)[0].prompt.choices;
    const stopped = records([...game, "--save", "game.json"], [lead]).at(-1);
    expect(stopped.view.board.play.trick.cards).toHaveLength(3);

    const rest = [stopped.prompt.choices[0], "hint", "undo", "redo"];
    const resumed = records(["resume", "game.json"], rest);
    expect(resumed[0].text.join("\n")).toContain("This trick: West");
    expect(resumed.slice(1)).toEqual(records(game, [lead, ...rest]).slice(2));
  });

  test("says where things stand after an undo", () => {
    const args = ["bridge", FLAT, "--seat", "all", "--plain"];
    const { stdout } = sandbox().run(args, typed(["1c", "p", "undo"]));
    expect(stdout.split("Undone.")[1]).toMatch(/from North: 1♣\.[\s\S]*♠QJT[\s\S]*call, East/);
  });

  test("a board that cannot be dealt ends the match with status 1, and keeps the score", () => {
    const { run, path } = sandbox();
    const game = [
      "bridge",
      "--where",
      "1",
      "--seat",
      "all",
      "--scoring",
      "rubber",
      "--bidding-only",
    ];
    run([...game, "--seed", "s", "--save", "game.json"], typed(["p", "p", "p", "p"]));
    const save = JSON.parse(readFileSync(path("game.json"), "utf8"));
    save.options.deals.script = "1 / 0";
    writeFileSync(path("game.json"), JSON.stringify(save));

    const { stdout, stderr, status } = run(["resume", "game.json", "--json"], "next\n");
    const { outcome, view } = recordsIn(stdout).at(-1);
    expect([outcome.id, view.sheet.length, status]).toEqual(["no_deal", 1, 1]);
    expect(stderr).toContain("no board could be dealt: line 1 divides by zero");
  });

  test("a grand slam that is conceded goes on a rubber's pad", () => {
    const args = ["bridge", SUITS, "--seat", "all", "--scoring", "rubber"];
    const { view } = sandbox().records(args, ["7s", "p", "p", "p", "concede"]).at(-1);
    // 210 below the line, 1000 for the slam, 150 for honours, 300 for a game of an unfinished rubber.
    expect(view.pad.entries.reduce((sum, { points }) => sum + points, 0)).toBe(1660);
  });
});

describe("the flags of the bridge table", () => {
  test.each([
    ["north", ["N"]],
    ["NS", ["N", "S"]],
    ["w, East", ["W", "E"]],
    ["all", ["S", "W", "N", "E"]],
  ])("--seat %s", (seat, people) => {
    const [first] = sandbox().records(["bridge", "--seat", seat, ...QUICK]);
    expect(first.view.conditions.people).toEqual(people);
    expect(shownIn(first).toSorted()).toEqual(people.toSorted());
  });

  test("--contract skips the auction, and --open shows every hand", () => {
    const args = ["bridge", "--seat", "E", "--contract", "4Hx by N", "--open", ...QUICK];
    const [first] = sandbox().records(args);
    const contract = { level: 4, strain: "H", doubling: "X", declarer: "N" };
    expect([first.view.board.play.contract, first.prompt.id]).toEqual([contract, "card"]);
    expect(shownIn(first)).toHaveLength(4);
  });

  test("--bidding-only ends the board at the last pass", () => {
    const args = ["bridge", SUITS, "--seat", "all", "--bidding-only"];
    const { prompt, view } = sandbox().records(args, ["4s", "p", "p", "p"]).at(-1);
    expect([prompt.id, view.debrief.here.score]).toEqual(["next_board", 510]);
  });

  test("--where, --script and --drill choose the deals", () => {
    const { records, path } = sandbox();
    const first = (...flags) => records(["bridge", ...flags, ...QUICK])[0].view.board;
    const held = first("--where", "hascard(south, AS)", "--where", "hascard(south, 2C)").hands.S;
    expect(held).toEqual(expect.arrayContaining(["SA", "C2"]));
    writeFileSync(path("lesson.txt"), "dealer south\npredeal south HAKQ\n");
    expect(first("--script", "lesson.txt").hands.S).toEqual(expect.arrayContaining(["HA", "HQ"]));
    const drill = first("--drill", "Stayman", "--seat", "W", "--scoring", "chicago");
    expect(drill.auction).toEqual({ dealer: "E", calls: ["1NT", "P"] });
  });

  test("a script with two conditions is refused", () => {
    const { run, path } = sandbox();
    writeFileSync(path("lesson.txt"), "dealer south\nhcp(south) > 9\nhcp(north) > 9\n");
    const { stderr, status } = run(["bridge", "--script", "lesson.txt"]);
    expect(stderr).toContain("a condition on line 2 and another on line 3");
    expect(status).toBe(1);
  });

  test("skips a file's boards that cannot be played, and a board's second table", () => {
    const { run, path } = sandbox();
    const partial = board(1, "N:AK32.K54.Q76.J98 - - -");
    writeFileSync(path("club.pbn"), partial + board(7, FLAT) + board(7, FLAT) + board(8, SUITS));
    const { stdout, stderr, status } = run(["bridge", "club.pbn", "--seat", "N"]);
    expect(stderr).toMatch(/club\.pbn:3:\d+: warning: board 1: skipped/);
    expect([stdout.includes("Board 7 (1 of 2)"), status]).toEqual([true, 0]);
  });

  test.each([
    [["slove"], 2, 'did you mean "solve"?'],
    [["slove", "club.pbn"], 2, 'did you mean "solve"?'],
    [["missing.pbn"], 1, "cannot read missing.pbn"],
    [["-"], 2, "standard input is for your moves"],
    [["--seat", "up"], 2, "--seat takes"],
    [["--contract", "8S"], 2, "--contract takes"],
    [["--contract", "4S", "--bidding-only"], 2, "cannot be used with"],
    [[FLAT, "--drill", "slams"], 2, "a file brings its own deals"],
    [["--json", "solve", FLAT], 2, 'put --json after "solve"'],
    [["--where", "hcp(south) >"], 1, "--where:1:"],
    [["--where", "hcp(south) > 37"], 1, "no board could be dealt"],
  ])("refuses %j", (args, status, message) => {
    const { run, path } = sandbox();
    const result = run([
      "bridge",
      ...args,
      ...(args.includes("solve") ? [] : ["--save", "g.json"]),
    ]);
    expect(result.stderr).toContain(message);
    expect([result.status, result.stdout, existsSync(path("g.json"))]).toEqual([status, "", false]);
  });
});
