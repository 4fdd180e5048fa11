import { begin, decisionOf, play, playAll, unwrap } from "@parlor/core";
import { bySeat, cardsIn, PACK } from "@parlor/core/bridge";
import { describe, expect, test } from "vitest";
import { bridgeBox } from "../match/box.ts";
import { matchOptions } from "../match/options.ts";
import { sheetRows } from "./score-sheet.ts";

const { game, wording, bot } = bridgeBox;
// Each player holds a whole suit, and North has the spades.
const deal = bySeat((seat) => cardsIn(PACK, { N: "S", E: "H", S: "D", W: "C" }[seat]));
const calls = (text) => text.split(" ").map((call) => ({ kind: "call", call }));

function led(chosen) {
  const boards = [{ number: 1, dealer: "N", vulnerable: "None", deal }];
  const options = matchOptions({
    people: ["E", "N"],
    hasSeparateScreens: true,
    strength: "novice",
    deals: { kind: "set", boards },
    ...chosen,
  });
  const moves = [...calls("4S P P P"), { kind: "card", card: "HA" }];
  return unwrap(playAll(begin({ game, options, seed: "sides" }), moves));
}

const viewOf = ({ state }, seat) => (seat ? game.view(state, seat) : game.spectatorView(state));

/** All that a seat or a spectator reads while the bot plays the match out, and their last view. */
function readBy(seat, start) {
  const lines = [];
  let now = start;
  for (let decision = decisionOf(now); decision; decision = decisionOf(now)) {
    now = unwrap(play(now, bot.advise(decision).move));
    const view = viewOf(now, seat);
    const passages = game
      .eventsFor(now.state, now.events, seat)
      .flatMap((event) => wording.narrate(event, view));
    lines.push(...passages.map(({ text }) => text), wording.summarise(view));
  }
  return [...lines, ...sheetRows(viewOf(now, seat)).flat()].join("\n");
}

describe("on separate screens", () => {
  // Ten tricks for 120, three overtricks for 90, 150 for honours, and 300 for an unfinished rubber.
  test.each([
    [
      "N",
      "We have 13 tricks, they have 0.",
      "We score 120 below",
      "We 660, they 0",
      "You win by 660",
    ],
    [
      "E",
      "We have 0 tricks, they have 13.",
      "They score 120 below",
      "We 0, they 660",
      "You lose by 660",
    ],
    [
      null,
      "North-South have 13 tricks, East-West have 0.",
      "North-South score 120 below",
      "North-South 660, East-West 0",
      "North-South win by 660",
    ],
  ])("the words follow the viewer: %s", (seat, ...phrases) => {
    const text = readBy(seat, led({ scoring: "rubber" }));
    for (const phrase of phrases) expect(text).toContain(phrase);
  });

  test.each(["imps", "rubber", "chicago"])("a spectator at %s is on no side", (scoring) => {
    expect(readBy(null, led({ scoring }))).not.toMatch(/\b(your?|we|they|our)\b/i);
  });

  test("a claim is put in words, read from a line, and judged by a hint", () => {
    const claimed = unwrap(play(led({}), { kind: "claim", tricks: 13 }));
    const decision = decisionOf(claimed);
    expect(wording.narrate(claimed.events[0], decision.view)[0].text).toBe(
      "North claims 13 more tricks.",
    );
    expect(wording.ask(decision.prompt, decision.view)).toBe(
      "That would give declarer 13 tricks in all. Agree, or contest?",
    );
    expect(bridgeBox.parseMove("No", decision)).toEqual({ ok: true, value: { kind: "contest" } });
    expect(bot.advise(decision).move).toEqual({ kind: "agree" });
  });

  test("a ruling says what a failed claim gets", () => {
    const ruled = { kind: "claimJudged", seat: "N", tricks: 4, isUpheld: false, awarded: 3 };
    expect(wording.narrate(ruled, viewOf(led({}), "N"))[0].text).toBe(
      "North claims 4 more tricks, but that fails against best play. The ruling is 3 tricks.",
    );
  });
});
