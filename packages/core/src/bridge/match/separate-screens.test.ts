import { describe, expect, test } from "vitest";
import { SEATS } from "../index.ts";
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
  seenBy,
  sit,
  viewOf,
} from "./testing/suited.ts";

const [AGREE, CONTEST, REPLAY] = [{ kind: "agree" }, { kind: "contest" }, { kind: "replay" }];
const apart = (people) => sit({ people: [...people], hasSeparateScreens: true });
/** North declares, so South is dummy and East leads. */
const bid = (people) => after(apart(people), calls("4S P P P"));
const led = (people) => after(bid(people), card("HA"));
const seenByEach = (match) => SEATS.map((seat) => seenBy(match, seat));
const watched = ({ state }) =>
  SEATS.filter((hand) => bridgeMatch.spectatorView(state).board.hands[hand]).join("");
const tricksOf = (match) => viewOf(after(match, ANALYSIS)).debrief.here.result.tricks;

describe("who sees what", () => {
  test("each person has their own hand, then dummy's, and at the end all four", () => {
    expect(seenByEach(bid("NESW"))).toEqual(["N", "E", "S", "W"]);
    expect(seenByEach(led("NESW"))).toEqual(["NS", "ES", "S", "SW"]);
    const over = after(apart("NESW"), calls("P P P P"));
    expect(seenByEach(over)).toEqual(["NESW", "NESW", "NESW", "NESW"]);
  });

  test("a spectator sees only dummy until the end, even where the people share a screen", () => {
    const shared = after(sit({ people: ["S", "E"] }), calls("4S P P P"), card("HA"));
    const over = after(apart("S"), calls("P P P P"));
    expect([bid("NS"), led("NS"), shared, over].map(watched)).toEqual(["", "S", "S", "NESW"]);
  });

  test("dummy watches, though declarer is a robot", () => {
    const match = led("S");
    expect([promptOf(match).seat, viewOf(match).turn, seenBy(match, "S")]).toEqual(["N", "S", "S"]);
  });

  test("only the person whose turn it is hears so", () => {
    const { state, events } = led("NESW");
    const hears = (seat) => bridgeMatch.eventsFor(state, events, seat).map(({ kind }) => kind);
    expect(["N", "S", null].map(hears)).toEqual([["played", "turn"], ["played"], ["played"]]);
  });
});

describe("a claim against robots", () => {
  test("that fails ends the board all the same, with what best play takes", () => {
    const ruled = after(led("N"), claim(13, 11));
    expect(ruled.events).toEqual([
      { kind: "claimJudged", seat: "N", tricks: 13, isUpheld: false, awarded: 11 },
    ]);
    expect(tricksOf(ruled)).toBe(11);
  });

  test("by a defender leaves declarer the rest", () => {
    expect(tricksOf(after(bid("E"), claim(13, 2)))).toBe(11);
  });

  test("is not put to dummy", () => {
    expect(promptOf(after(led("NS"), { kind: "claim", tricks: 9 })).id).toBe("ruling");
    expect(promptOf(after(bid("ES"), { kind: "claim", tricks: 13 })).id).toBe("ruling");
  });
});

describe("a claim against people", () => {
  const claimed = after(led("NESW"), { kind: "claim", tricks: 13 });

  test("shows the claimer's hand to the opponents alone", () => {
    expect([...seenByEach(claimed), watched(claimed)]).toEqual(["NS", "NES", "S", "NSW", "S"]);
    const byDefender = after(bid("NESW"), { kind: "claim", tricks: 13 });
    expect(seenByEach(byDefender)).toEqual(["NE", "E", "S", "W"]);
  });

  test("stands once each has agreed, whatever best play would take", () => {
    const half = after(claimed, AGREE);
    expect([promptOf(claimed).seat, promptOf(half).seat]).toEqual(["E", "W"]);
    expect(tricksOf(after(half, AGREE, { kind: "ruling", tricks: 5 }))).toBe(13);
  });

  test("that is contested is never ruled on: play goes on, with the hand still shown", () => {
    const contested = after(claimed, AGREE, CONTEST);
    expect(promptOf(contested)).toMatchObject({ id: "card", seat: "N" });
    expect(seenByEach(after(contested, card("DA")))).toEqual(["NS", "NES", "S", "NSW"]);
  });

  test("leaves no hand shown on a replay", () => {
    const over = after(claimed, AGREE, AGREE, { kind: "ruling", tricks: 13 }, ANALYSIS);
    const again = after(over, elsewhere("4S P P P"), Array(4).fill(REPLAY));
    expect(seenByEach(again)).toEqual(["N", "E", "S", "W"]);
  });

  test("must be answered before a card is played, and only then", () => {
    expect(refusalOf(claimed, card("HK"))).toEqual({ kind: "claimPending" });
    expect(refusalOf(led("NESW"), AGREE)).toEqual({ kind: "noClaim" });
  });

  test("that gives up tricks is put to a defender's partner", () => {
    const conceded = after(bid("EW"), { kind: "claim", tricks: 0 });
    expect(promptOf(conceded)).toMatchObject({ id: "claim", seat: "W" });
    expect(promptOf(after(conceded, CONTEST))).toMatchObject({ id: "card", seat: "E" });
  });
});

describe("after a board", () => {
  const moves = [calls("6S P P P"), claim(0, 0), ANALYSIS, elsewhere("4S P P P")];
  const scored = after(apart("ES"), ...moves);

  test("each person is asked before the match goes on, and a replay takes them all", () => {
    expect([scored, after(scored, NEXT)].map((match) => promptOf(match).seat)).toEqual(["E", "S"]);
    expect(viewOf(after(scored, REPLAY, REPLAY)).isReplay).toBe(true);
    expect(promptOf(after(scored, REPLAY, NEXT))).toBeNull();
    expect(promptOf(after(scored, NEXT)).offer.moves).toEqual([NEXT]);
  });

  test("the outcome is North-South's, whoever is named first", () => {
    expect(bridgeMatch.outcome(after(scored, NEXT, NEXT).state).id).toBe("won");
  });
});

describe("silent opponents", () => {
  const opened = (people) =>
    after(sit({ people: [...people], hasSilentOpponents: true }), calls("1S"));

  test("a side of two robots may only pass", () => {
    expect(promptOf(opened("S")).offer.moves).toEqual(calls("P"));
    expect(refusalOf(opened("S"), calls("7H")[0])).toEqual({ kind: "notAsked" });
    expect(promptOf(after(opened("S"), calls("P"))).offer.moves).toContainEqual(calls("7D")[0]);
  });

  test("nobody is silent where both sides have a person", () => {
    expect(promptOf(opened("SW")).offer.moves).toContainEqual(calls("7H")[0]);
  });
});
