import { seeded, unwrap } from "@parlor/core";
import { boardOf, bridgeBoard, bySeat, PACK, STANDARD_CARDING } from "@parlor/core/bridge";
import { turnFinder } from "../bidding/turn-finder.ts";
import { knowledgeOf } from "../knowledge.ts";
import { sourcesOf } from "../play/settings.ts";
import { createRobot } from "../robot.ts";
import { SAYC } from "../systems/system-of.ts";
import { handOf } from "./problems.ts";

export const after = (state, move) => unwrap(bridgeBoard.apply(state, move)).state;

/** South deals, and nobody is vulnerable. A hand that is left out has the rest of the pack. */
export function stateOf(hands, calls, cards) {
  const given = Object.values(hands).flatMap(handOf);
  const deal = bySeat((seat) =>
    hands[seat] ? handOf(hands[seat]) : PACK.filter((card) => !given.includes(card)),
  );
  if (Object.values(deal).some((hand) => new Set(hand).size !== 13))
    throw new Error(`These are not four hands: ${Object.values(hands)}`);
  const words = (text) => text.split(" ").filter(Boolean);
  return [
    ...words(calls).map((call) => ({ kind: "call", call })),
    ...words(cards).map((card) => ({ kind: "card", card })),
  ].reduce(after, bridgeBoard.start({ board: boardOf(11, deal) }, "").state);
}

const novice = createRobot({ strength: "novice" });

export function adviceAt(state, robot = novice) {
  const prompt = bridgeBoard.prompt(state);
  const view = bridgeBoard.view(state, prompt.seat);
  return robot.advise({ prompt, view, chance: seeded("robot") });
}

export function knowledgeAt(state) {
  const view = bridgeBoard.view(state, bridgeBoard.prompt(state).seat);
  return knowledgeOf(view, view.play);
}

const turnAt = turnFinder(SAYC);

/** East and West play the standard carding with these changes. */
export const cardingsWith = (changes = {}) => ({
  NS: STANDARD_CARDING,
  EW: { ...STANDARD_CARDING, ...changes },
});

export const settingsWith = (changes, readsSignals = true) => ({
  turnAt,
  cardings: cardingsWith(changes),
  readsSignals,
});

export const sourcesAt = (state, changes, readsSignals) =>
  sourcesOf(knowledgeAt(state), settingsWith(changes, readsSignals));
