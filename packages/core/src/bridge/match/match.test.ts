import { describe, expect, test } from "vitest";
import { pickUp, seeded, undo, unwrap } from "../../engine/index.ts";
import { shuffleDeal } from "../index.ts";
import { bridgeMatch } from "./game.ts";
import {
  ANALYSIS,
  after,
  calls,
  card,
  claim,
  elsewhere,
  NEXT,
  promptOf,
  refusalOf,
  SUITED,
  seenBy,
  sit,
  suited,
  viewOf,
} from "./testing/suited.ts";

describe("who plays and sees what", () => {
  const northDeclares = (options) => after(sit(options), calls("1S P P P"));

  test("a person whose robot partner declares plays both hands, once the lead is made", () => {
    const before = northDeclares();
    expect([promptOf(before).seat, seenBy(before, "S")]).toEqual(["E", "S"]);
    const led = after(before, card("HA"));
    expect([promptOf(led).seat, viewOf(led).turn, seenBy(led, "S")]).toEqual(["S", "S", "NS"]);
    const last = after(led, card("DA"), card("CA"));
    expect([promptOf(last).seat, viewOf(last).turn]).toEqual(["S", "N"]);
  });

  test("a declarer who is a person keeps the hand", () => {
    expect(promptOf(after(northDeclares({ people: ["S", "N"] }), card("HA"))).seat).toBe("N");
  });

  test("open hands are shown to people, and never to robots", () => {
    const open = after(northDeclares({ isOpen: true }), card("HA"));
    expect([seenBy(open, "S"), seenBy(open, "W")]).toEqual(["NESW", "SW"]);
  });

  test("only the referee sees its task", () => {
    const claimed = after(northDeclares(), card("HA"), { kind: "claim", tricks: 13 });
    expect(viewOf(claimed)).toMatchObject({ task: null, waitingFor: "ruling" });
    expect(viewOf(claimed, "referee").task.play.hands.W).toEqual(SUITED.W);
  });

  test("undo goes back to the person's last decision", () => {
    const bidding = after(sit(), calls("1S P 2S P P"));
    expect(viewOf(undo(bidding, ["S"])).board.auction.calls).toEqual(["1S", "P"]);
  });
});

describe("claims", () => {
  const led = after(sit(), calls("4S P P P"), card("HA"));

  test("one that holds ends the board with the tricks claimed, though more were there", () => {
    const { here } = viewOf(after(led, claim(11, 13), ANALYSIS)).debrief;
    expect(here).toMatchObject({ result: { tricks: 11 }, score: 450, cards: ["HA"] });
  });

  test("the review keeps what a claim gave away, in declarer's name though dummy's player made it", () => {
    const short = after(led, claim(11, 13));
    expect(short.events[0]).toMatchObject({ kind: "claimJudged", seat: "N" });
    const { shortClaim } = viewOf(after(short, ANALYSIS)).debrief;
    expect(shortClaim).toEqual({ trick: 1, seat: "N", claimed: 11, most: 13 });
    expect(viewOf(after(led, claim(13, 13), ANALYSIS)).debrief.shortClaim).toBeNull();
  });

  test("one that fails leaves the play as it was", () => {
    const refused = after(led, claim(13, 12));
    expect(refused.events[0]).toMatchObject({ kind: "claimJudged", isUpheld: false });
    expect(viewOf(refused)).toEqual(viewOf(led));
  });

  test("a defender claims the defence's tricks", () => {
    const onLead = after(sit({ people: ["E"] }), calls("4S P P P"));
    expect(viewOf(after(onLead, claim(4, 4), ANALYSIS)).debrief.here.score).toBe(-50);
  });

  test.each([14, -1, 1.5])("%d tricks cannot be claimed", (tricks) => {
    expect(refusalOf(led, { kind: "claim", tricks })).toEqual({
      kind: "claimOutOfRange",
      most: 13,
    });
  });
});

describe("at IMPs", () => {
  const reviewed = after(sit(), calls("6S P P P"), card("HA"), claim(13, 13), ANALYSIS);
  const scored = after(reviewed, elsewhere("4S P P P"));

  test("a slam against a game is worth 11 IMPs", () => {
    expect(viewOf(scored).sheet).toMatchObject([{ score: 1010, there: { score: 510 }, imps: 11 }]);
    expect(bridgeMatch.outcome(after(scored, NEXT).state)).toEqual({
      id: "won",
      totals: { NS: 11, EW: 0 },
    });
  });

  test("the other table must finish, and keep the rules", () => {
    const whole = elsewhere("4S P P P");
    for (const cards of [whole.cards.slice(0, 51), whole.cards.toReversed()])
      expect(refusalOf(reviewed, { ...whole, cards })).toEqual({ kind: "notAsked" });
  });

  test("a replay starts the board again, and changes no score", () => {
    const again = after(scored, { kind: "replay" });
    expect(viewOf(again)).toMatchObject({ isReplay: true, debrief: null, turn: "N" });
    expect(seenBy(again, "S")).toBe("S");
    const { sheet, debrief } = viewOf(after(again, calls("P P P P"), ANALYSIS));
    expect(sheet).toEqual(viewOf(scored).sheet);
    expect([debrief.here.score, debrief.there.score]).toEqual([0, 510]);
  });

  test("the outcome is the first person's", () => {
    const moves = [calls("6S P P P"), claim(0, 0), ANALYSIS, elsewhere("4S P P P"), NEXT];
    expect(bridgeMatch.outcome(after(sit({ people: ["E"] }), ...moves).state).id).toBe("lost");
  });
});

describe("on a pad", () => {
  const practice = { kind: "bidding" };
  const deal = (auction) => [...calls(auction), ANALYSIS];
  const conditionsOf = (match) => {
    const { auction, vulnerable } = viewOf(match).board;
    return `${auction.dealer} ${vulnerable}`;
  };

  test("a rubber ends at the second game, and the first makes its side vulnerable", () => {
    const second = after(
      sit({ scoring: "rubber", practice, deals: suited(9) }),
      deal("4S P P P"),
      NEXT,
    );
    expect(conditionsOf(second)).toBe("E NS");
    // For each game, its tricks, overtricks and honours; and then the rubber.
    expect(bridgeMatch.outcome(after(second, deal("P 5D P P P"), NEXT).state)).toEqual({
      id: "won",
      totals: { NS: 120 + 90 + 150 + (100 + 40 + 150) + 700, EW: 0 },
    });
  });

  test.each(["imps", "rubber", "chicago"])(
    "a copy of any state at %s plays on alike",
    (scoring) => {
      const there = scoring === "imps" ? [{ ...elsewhere("P P P P"), cards: [] }] : [];
      const board = (auction) => [...deal(auction), ...there, NEXT];
      let match = sit({ scoring, practice, deals: { kind: "shuffled" } });
      for (const move of ["4S P P P", "P P P P", "1H P P P", "1D P P P"].flatMap(board)) {
        const fromCopy = bridgeMatch.apply(JSON.parse(JSON.stringify(match.state)), move);
        match = after(match, move);
        expect(unwrap(fromCopy)).toEqual({ state: match.state, events: match.events });
        expect(match.turns.length - match.state.resume.moveCount).toBeLessThan(7);
      }
    },
  );

  test("a rubber that is cut short pays 300 for the only game", () => {
    const over = after(sit({ scoring: "rubber", practice }), deal("4S P P P"), NEXT);
    expect(bridgeMatch.outcome(over.state).totals.NS).toBe(120 + 90 + 150 + 300);
  });

  test("Chicago has four deals, and one that is passed out is dealt again", () => {
    let match = sit({ scoring: "chicago", practice, deals: suited(9) });
    const seen = [];
    for (const auction of ["1S P P P", "P P P P", "1H P P P", "1D P P P", "1C P P P"]) {
      seen.push(conditionsOf(match));
      match = after(match, deal(auction), NEXT);
    }
    expect(seen).toEqual(["N None", "E EW", "E EW", "S NS", "W All"]);
    expect(promptOf(match)).toBeNull();
  });
});

describe("deals", () => {
  const passOut = [...calls("P P P P"), ANALYSIS, { ...elsewhere("P P P P"), cards: [] }, NEXT];

  test("a seed's boards are its successive shuffles", () => {
    const dice = pickUp(seeded("class"));
    const first = sit({ deals: { kind: "shuffled" }, isOpen: true }, "class");
    expect(viewOf(first).board.hands).toEqual(shuffleDeal(dice));
    expect(viewOf(after(first, passOut)).board.hands).toEqual(shuffleDeal(dice));
  });

  test("a script's deal comes from the referee, with the dealer that it names", () => {
    const waiting = sit({ deals: { kind: "script", script: "dealer west" } });
    const dealt = after(waiting, { kind: "deal", deal: SUITED, dealer: "W", vulnerable: null });
    expect([promptOf(waiting).seat, promptOf(dealt).seat]).toEqual(["referee", "W"]);
    const failed = after(waiting, { kind: "noDeal", reason: "none fits" });
    expect(bridgeMatch.outcome(failed.state)).toEqual({ id: "no_deal", reason: "none fits" });
  });

  test("a set contract skips the auction", () => {
    const contract = { level: 4, strain: "H", doubling: "", declarer: "E" };
    const match = sit({ practice: { kind: "contract", contract } });
    expect(promptOf(match)).toMatchObject({ id: "card", seat: "S" });
  });

  test("a set board may start in the middle of a trick", () => {
    const match = sit({ deals: suited(1, { calls: ["4S", "P", "P", "P"], cards: ["H2"] }) });
    expect(viewOf(match)).toMatchObject({
      turn: "S",
      board: { play: { trick: { cards: ["H2"] } } },
    });
  });
});
