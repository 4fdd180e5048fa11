import { begin, decisionOf, toSave, unwrap } from "@parlor/core";
import { bySeat } from "@parlor/core/bridge";
import { parseBoards, parseDeal, toBoardJson } from "@parlor/parsers/bridge";
import { describe, expect, test } from "vitest";
import { restore } from "../../restore.ts";
import { respond } from "../../session/conversation.ts";
import { Table } from "../../session/table.ts";
import { layOutPad } from "../text/score-sheet.ts";
import { bridgeBox } from "./box.ts";
import { matchOptions, setBoardOf } from "./options.ts";

// South has twelve top tricks in notrump, and West the club ace.
const DEAL = "N:432.432.5432.432 T98.T98.T98.T987 AKQJ.AKQJ.AKQJ.5 765.765.76.AKQJ6";
const BOARD = { number: 1, dealer: "S", vulnerable: "None", deal: unwrap(parseDeal(DEAL)) };
const SIX_SPADES = { level: 6, strain: "S", doubling: "", declarer: "S" };

async function sit(chosen = {}, board = {}) {
  const deals = { kind: "set", boards: [{ ...BOARD, ...board }] };
  const options = matchOptions({ strength: "novice", deals, ...chosen });
  const table = new Table(bridgeBox, begin({ game: bridgeBox.game, options, seed: "box" }));
  await table.settle();
  return table;
}

async function type(table, ...lines) {
  for (const line of lines.slice(0, -1)) await respond(table, line);
  const reply = await respond(table, lines.at(-1));
  return reply.kind === "told" ? reply.passages.map(({ text }) => text).join("\n") : reply;
}

const ALL = { people: ["S", "W", "N", "E"] };
/** West has cashed a club and led another, to which South is to play. */
const TRICK_TWO = { contract: SIX_SPADES, cards: ["CA", "C2", "C7", "C5", "CK", "C3", "C8"] };
/** West has switched to a heart. */
const SWITCH = { contract: SIX_SPADES, cards: ["CA", "C2", "C7", "C5", "H7", "H2", "H8"] };

describe("typing", () => {
  test.each(["1n", "1NT", " 1 nt ", "bid 1 notrump"])("%j bids one notrump", async (line) => {
    expect(await type(await sit(ALL), line)).toContain("South bids 1NT");
  });

  test.each(["j", "HJ", "jh", "♥J"])("%j follows suit with the jack", async (line) => {
    expect(await type(await sit(ALL, SWITCH), line)).toContain("South plays ♥J");
  });

  test.each([
    [TRICK_TWO, "j", "That could be SJ or HJ or DJ; type the suit too."],
    [TRICK_TWO, "2", "There is no 2 to play."],
    [SWITCH, "SA", "You must follow in hearts."],
    [SWITCH, "3", "South does not hold the heart three."],
    [SWITCH, "claim 13", "You can claim from 0 to 12 more tricks."],
    [SWITCH, "next", "The board is not over yet."],
    [{}, "claim", "The auction is not over yet."],
    [{}, "X", "There is no bid to double."],
  ])("a slip is refused with its cause: %#", async (board, line, reason) => {
    expect(await type(await sit(ALL, board), line)).toEqual({ kind: "refused", reason });
  });
});

describe("questions", () => {
  test("a call is explained before it is made, and after", async () => {
    const table = await sit(ALL, { calls: ["1NT", "P"] });
    expect(await type(table, "2c?")).toMatch(/^2♣ now: Stayman/);
    expect(await type(table, "explain 1nt")).toMatch(/^South 1NT: .*15-17/);
    expect(table.playthrough.turns.length).toBe(0);
  });

  test("a pass is named once, in the auction and in a hint", async () => {
    const table = await sit(ALL, { dealer: "N", calls: ["P"] });
    expect(await type(table, "auction")).toMatch(/^North Pass: 0-\d+ HCP/);
    expect(await type(table, "hint")).toMatch(/^Hint: Pass\. (?!Pass)/);
  });

  test("the last trick is told in the order of play", async () => {
    expect(await type(await sit(ALL, SWITCH), "last")).toBe(
      "Last trick: West ♣A, North ♣2, East ♣7, South ♣5. West won it.",
    );
  });

  test.each(["export", "export all link", "review"])(
    "%j keeps an unfinished board secret",
    async (line) => {
      expect(await type(await sit(), line)).toMatchObject({ kind: "refused" });
    },
  );

  test("a hint does not use hands that only a teacher sees", async () => {
    const decision = decisionOf(
      (await sit({ isOpen: true }, { contract: { ...SIX_SPADES, declarer: "E" } })).playthrough,
    );
    const { board } = decision.view;
    const hands = bySeat((seat) => (seat === "S" ? board.hands.S : null));
    const closed = { ...decision, view: { ...decision.view, board: { ...board, hands } } };
    expect(bridgeBox.bot.advise(decision)).toEqual(bridgeBox.bot.advise(closed));
  });
});

describe("the referee", () => {
  test("upholds a claim that holds, and no other", async () => {
    const table = await sit(ALL, { contract: SIX_SPADES });
    expect(await type(table, "claim 2")).toContain("fails against best play");
    expect(await type(table, "CA", "2", "7", "5", "CK", "3", "8", "claim")).toContain(
      "6♠= by South: North-South +980.",
    );
  });

  test("names the card that cost the contract", async () => {
    const told = await type(await sit(ALL, TRICK_TWO), "DJ", "concede");
    expect(told).toContain("Trick 2: South's ♦J cost a trick. Better: ♠A ♠K ♠Q ♠J.");
  });

  test.each([
    ["claim 11", "Trick 2: South's claim of 11 cost a trick. Best play takes 12 of the rest."],
    ["concede", "Trick 2: South's concession cost 12 tricks. Best play takes 12 of the rest."],
  ])("points out what %j gave away", async (line, remark) => {
    const told = await type(await sit(ALL, TRICK_TWO), line);
    expect(told).toContain(remark);
    expect(told).not.toContain("No card cost");
  });

  test("gives up on a condition that no deal meets", async () => {
    const table = await sit({ deals: { kind: "script", script: "hcp(south) > 37" } });
    expect(table.scene().outcome).toMatchObject({ id: "no_deal" });
  });

  test("gives up on a condition that no deal meets, long before solving a million", async () => {
    // Whole suits make each solve instant. The opening leader cashes thirteen tricks at notrump.
    const suits = { north: "S", east: "H", south: "D", west: "C" };
    const hands = Object.entries(suits).map(
      ([seat, suit]) => `predeal ${seat} ${suit}AKQJT98765432`,
    );
    const script = `${hands.join("\n")}\ncondition tricks(south, notrump) > 0`;
    const table = await sit({ deals: { kind: "script", script } });
    expect(table.scene().outcome).toEqual({
      id: "no_deal",
      reason: expect.stringContaining('"tricks" was solved 2,000 times'),
    });
  });

  test("deals the same boards to a condition, however they are bid", async () => {
    const secondBoard = async (...auction) => {
      const deals = { kind: "script", script: "spades(south) == 6" };
      const table = await sit({ ...ALL, deals, practice: { kind: "bidding" } });
      await type(table, ...auction, "P", "P", "P", "next");
      return table.scene().view.board;
    };
    const board = await secondBoard("P");
    expect(board.hands.S.filter((card) => card.startsWith("S"))).toHaveLength(6);
    expect(await secondBoard("1C", "1D")).toEqual(board);
  });
});

describe("a rubber", () => {
  test("is ruled off at each game, which wipes out the other side's part-score", () => {
    const below = (side, points) => ({ side, points, reason: "contract" });
    const bonus = { side: "NS", points: 30, reason: "overtricks" };
    const first = [below("NS", 60), below("EW", 90), below("NS", 40)];
    const entries = [...first, bonus, below("EW", 20)];
    expect(layOutPad({ entries })).toEqual({ above: [bonus], games: [first, [below("EW", 20)]] });
  });

  test("does not start a replay with the part-score that the board itself made", async () => {
    const deals = { kind: "set", boards: [BOARD, BOARD] };
    const table = await sit({ ...ALL, deals, scoring: "rubber", practice: { kind: "bidding" } });
    const bid = ["P", "P", "2S", "P", "P", "P"];
    expect(await type(table, ...bid, "replay")).not.toContain("toward game");
    expect(await type(table, ...bid, "next")).toContain("We have 60 toward game.");
  });

  test("is told in sentences, with its scores written one way", async () => {
    const table = await sit({ ...ALL, scoring: "rubber", practice: { kind: "bidding" } });
    // Four trump honours, and 300 for the only game of an unfinished rubber.
    expect(await type(table, "P", "P", "6S", "P", "P", "P")).toContain(
      "We score 180 below the line, 500 for the slam, 100 for honours and 300 for game.\n" +
        "In all, we have 1080 points and they have 0.",
    );
    expect(await type(table, "next")).toBe("You win by 1080 points.");
  });
});

describe("files", () => {
  test.each(["pbn", "lin", "link"])("a board exported as %s reads back", async (format) => {
    const table = await sit(ALL, { calls: ["6S", "P", "P", "P"], cards: TRICK_TWO.cards });
    const text = await type(table, "claim", `export all ${format}`);
    expect(parseBoards(text).records.map(toBoardJson)).toMatchObject([
      { deal: DEAL, contract: "6S", declarer: "S", play: TRICK_TWO.cards, tricks: 12, score: 980 },
    ]);
  });

  test("a file's name keeps its case and spaces, and tells the format", async () => {
    const reply = await type(await sit(ALL, TRICK_TWO), "claim", "export “My Slam.LIN”");
    expect(reply).toMatchObject({
      kind: "export",
      file: "My Slam.LIN",
      text: expect.stringContaining("md|"),
    });
  });

  test.each(["json", "dup", "bri", "dge", "dlm"])(
    "a name ending in .%s chooses that format",
    async (ending) => {
      const { text } = await type(await sit(ALL, TRICK_TWO), "claim", `export slam.${ending}`);
      expect(text).not.toContain("[Deal");
      expect(parseBoards(text).records.map(toBoardJson)).toMatchObject([{ deal: DEAL }]);
    },
  );

  test("a file's board is bid afresh, under its own conditions", () => {
    const [record] = parseBoards(
      `[Board "7"]\n[Dealer "W"]\n[Vulnerable "NS"]\n[Deal "${DEAL}"]\n[Auction "W"]\n1C AP\n`,
    ).records;
    expect(unwrap(setBoardOf(record, 1))).toEqual({
      ...BOARD,
      number: 7,
      dealer: "W",
      vulnerable: "NS",
    });
  });

  test("a save whose board starts with an illegal card is refused", async () => {
    const save = toSave((await sit(ALL, TRICK_TWO)).playthrough);
    const deals = { kind: "set", boards: [{ ...BOARD, ...TRICK_TWO, cards: ["SA"] }] };
    expect(restore(bridgeBox, { ...save, options: { ...save.options, deals } }).error).toContain(
      "legal calls and cards",
    );
  });
});
