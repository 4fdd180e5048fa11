import { readFileSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { recordsIn, sandbox } from "./parlor.ts";

const HANDS = "N:432.AKT9.J65.987 76.876543.432.65 AK5.QJ2.T987.432 QJT98..AKQ.AKQJT";
const DEALT = `[Board "1"]\n[Dealer "N"]\n[Vulnerable "None"]\n[Deal "${HANDS}"]\n`;
const LED = `${DEALT}[Auction "N"]\nPass Pass Pass 4S AP\n[Play "N"]\nHA - - -\n*\n`;
const PASSED_OUT = `${DEALT}[Auction "N"]\nPass Pass Pass Pass\n`;

const run = (args, input) => sandbox().run(["bridge", ...args, "--strength", "novice"], input);

test("hint opens a lone hand, and says why", () => {
  const { stdout, status } = run(["hint", "S:AQ5.KJ3.Q987.A97 - - -"]);
  expect(stdout).toMatch(/^South: 1NT\n.*15-17 HCP/);
  expect(status).toBe(0);
});

test("hint answers each board on its line, needs no hidden hand, and names what it lacks", () => {
  const hidden = LED.replace("432.AKT9.J65.987", "-").replace("AK5.QJ2.T987.432", "-");
  const blind = '[Board "1"]\n[Deal "S:A5.63.AKQ987.A97 - - -"]\n';
  const boards = [LED, hidden, PASSED_OUT, blind].join("\n");
  const { stdout, stderr, status } = run(["hint", "-", "--json"], boards);
  const [open, closed, ...none] = recordsIn(stdout);
  expect(open).toMatchObject({ card: "H3", player: "W", seat: "E" });
  expect(closed).toEqual({ ...open, deal: closed.deal });
  expect(none.map(({ why }) => why)).toEqual([null, null]);
  expect(stderr).toMatch(/warning: board 1: no hint, since the board was passed out/);
  expect(stderr).toMatch(/:\d+:\d+: error: board 1: no hint, since North is next to call, and/);
  expect(status).toBe(1);
});

test("autoplay writes boards that check, the same on any threads and in any company", () => {
  const { run: parlor, path } = sandbox();
  const autoplay = (args, input) =>
    parlor(["bridge", "autoplay", ...args, "--strength", "novice", "--json"], input);
  writeFileSync(path("boards.pbn"), [LED, DEALT, PASSED_OUT].join("\n"));
  const all = autoplay(["boards.pbn", "--threads", "2", "-o", "boards.pbn"]);
  const [led, dealt, passedOut] = recordsIn(all.stdout);
  expect(led).toMatchObject({ contract: "4S", declarer: "W" });
  expect([led.play[0], led.play.length, passedOut.contract]).toEqual(["HA", 52, "Pass"]);
  expect(all.status).toBe(0);
  expect(recordsIn(autoplay(["-", "--threads", "1"], DEALT).stdout)).toEqual([dealt]);
  expect(readFileSync(path("boards.pbn"), "utf8")).toMatch(/2C =1=.*\[Note "1:Strong two clubs/s);
  expect(parlor(["bridge", "check", "boards.pbn"]).stdout).toContain("3 boards read, no faults");
});

test("autoplay --no-play stops after the auction", () => {
  const [board] = recordsIn(run(["autoplay", HANDS, "--no-play", "--json"]).stdout);
  expect(board.auction.slice(-3)).toEqual(["P", "P", "P"]);
  expect(board).toMatchObject({ play: null, tricks: null });
});

test("simulate gives its figures, and the same bidding without the play", () => {
  const simulate = (...flags) =>
    sandbox().records(["simulate", "bridge", "--games", "1", "--seed", "b", ...flags])[0];
  const played = simulate("--strength", "novice");
  expect(played).toMatchObject({
    games: 1,
    impsFromPar: expect.any(Number),
    safeLeads: expect.any(Number),
    declarerMistakes: expect.any(Number),
    defenceMistakes: expect.any(Number),
  });
  expect(simulate("--no-play")).toMatchObject({ impsFromPar: played.impsFromPar, safeLeads: null });
});

test("a hint's reason does not name the pass again", () => {
  const { stdout } = sandbox().run(["bridge", "hint", "N:5432.432.432.432 - - -"]);
  expect(stdout.match(/Pass/g)).toHaveLength(1);
  expect(stdout).toContain("North: Pass\n");
});
