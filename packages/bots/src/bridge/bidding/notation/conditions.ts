import {
  type Call,
  isBid,
  isVulnerable,
  levelOf,
  STRAINS,
  type Suit,
  sideOf,
  strainOf,
} from "@parlor/core/bridge";
import { otherSide, outranks, standingBid } from "@parlor/core/bridge/internal";
import * as facts from "../auction-facts.ts";
import { LEFT, PARTNER, RIGHT, SELF } from "../auction-facts.ts";
import { memo } from "../memo.ts";
import { highCardsIn, lengthIn, rangeIn, strengthIn } from "../picture.ts";
import type { Scene } from "../types.ts";
import { rangeOf } from "./constraint.ts";
import { type Binding, isSuitWord, suitFor } from "./suit-variables.ts";

/** Something to ask of an auction, and of the call being weighed. A yes or no counts as 1 or 0. */
type AuctionQuery = (scene: Scene, suit: Suit, call: Call) => number | boolean;

const openingAt = ({ auction }: Scene): number => auction.calls.findIndex((call) => call !== "P");

function hasPassed(scene: Scene, player: number): boolean {
  const opening = openingAt(scene);
  const firstTurn = (scene.meanings.length - player + 4) % 4;
  return firstTurn < (opening < 0 ? scene.meanings.length : opening);
}

const partnersForce = (scene: Scene): string | null | undefined =>
  facts.lastBy(scene, PARTNER)?.force;

/** `@` stands for a suit. */
const QUERIES: Readonly<Record<string, AuctionQuery>> = {
  seat: ({ meanings }) => meanings.length + 1,
  vulnerable: ({ vulnerable, seat }) => isVulnerable(vulnerable, sideOf(seat)),
  "they are vulnerable": ({ vulnerable, seat }) =>
    isVulnerable(vulnerable, otherSide(sideOf(seat))),
  "passed hand": (scene) => hasPassed(scene, SELF),
  "partner is a passed hand": (scene) => hasPassed(scene, PARTNER),
  "we opened": (scene) =>
    openingAt(scene) >= 0 && (scene.meanings.length - openingAt(scene)) % 2 === 0,
  "I opened": (scene) =>
    openingAt(scene) >= 0 && (scene.meanings.length - openingAt(scene)) % 4 === 0,
  "I have bid": (scene) => facts.hasActed(facts.callsBy(scene, SELF)),
  "I pre-empted": facts.hasPreEmpted,
  "partner has bid": (scene) => facts.hasActed(facts.callsBy(scene, PARTNER)),
  contested: (scene) => facts.hasActed(facts.theirCalls(scene)),
  balancing: (scene) => facts.wouldEnd(scene, "P"),
  "our contract": facts.isOurContract,
  doubled: ({ auction }) => standingBid(auction)?.doubling === "X",
  forced: (scene) => facts.isForced(scene) || facts.isAskedToBid(scene),
  "game forced": facts.isGameForced,
  "in game": facts.isInGame,
  invited: (scene) => partnersForce(scene) === "invite",
  "signed off": (scene) => partnersForce(scene) === "signoff",
  "I signed off": (scene) => facts.callsBy(scene, SELF).some(({ force }) => force === "signoff"),
  "aces known": (scene) => facts.partnersPicture(scene).has("aces"),
  "partner stops theirs": facts.doesPartnerStopTheirs,
  "partner points": (scene) => strengthIn(facts.partnersPicture(scene)).min,
  "partner most": (scene) => strengthIn(facts.partnersPicture(scene)).max,
  "shown points": (scene) => highCardsIn(facts.ownPicture(scene)).min,
  "shown most": (scene) => highCardsIn(facts.ownPicture(scene)).max,
  "partner balanced": (scene) => rangeIn(facts.partnersPicture(scene), "balanced").min,
  "contract level": ({ auction }) => levelOfCall(standingBid(auction)?.bid ?? "P"),
  "contract in NT": ({ auction }) => strainOfCall(standingBid(auction)?.bid ?? "P") === "NT",
  "contract in @": ({ auction }, suit) => strainOfCall(standingBid(auction)?.bid ?? "P") === suit,
  "contract is game": ({ auction }) => isGameCall(standingBid(auction)?.bid ?? "P"),
  level: (_scene, _suit, call) => levelOfCall(call),
  game: (_scene, _suit, call) => isGameCall(call),
  "below 3NT": (_scene, _suit, call) => isBid(call) && outranks("3NT", call),
  "major @": (_scene, suit) => suit === "S" || suit === "H",
  "unbid @": facts.isUnbid,
  "theirs @": facts.isTheirs,
  "mine @": (scene, suit) => facts.hasShown(scene, SELF, suit),
  "partner's @": (scene, suit) => facts.hasShown(scene, PARTNER, suit),
  "left's @": (scene, suit) => facts.hasShown(scene, LEFT, suit),
  "right's @": (scene, suit) => facts.hasShown(scene, RIGHT, suit),
  "agreed @": (scene, suit) => facts.agreedSuit(scene) === suit,
  agreed: (scene) => facts.agreedSuit(scene) !== null,
  "shown @": (scene, suit) => lengthIn(facts.ownPicture(scene), suit).min,
  "partner @": (scene, suit) => lengthIn(facts.partnersPicture(scene), suit).min,
  "partner most @": (scene, suit) => lengthIn(facts.partnersPicture(scene), suit).max,
  "their @": facts.theirLength,
};

const levelOfCall = (call: Call): number => (isBid(call) ? levelOf(call) : 0);
const strainOfCall = (call: Call): string | null => (isBid(call) ? strainOf(call) : null);
const isGameCall = (call: Call): boolean => isBid(call) && facts.isGame(call);

type AuctionTest = (binding: Binding, scene: Scene, call: Call) => boolean;

/** Reads `unbid x, x > y, not vulnerable or 1-2 level`. */
export const isMet = (
  text: string | undefined,
  binding: Binding,
  scene: Scene,
  call: Call,
): boolean =>
  !text || clausesOf(text).every((tests) => tests.some((test) => test(binding, scene, call)));

const clausesOf = memo((text: string): AuctionTest[][] =>
  text
    .split(",")
    .map((clause) => clause.split(" or ").map((term) => testOf(term.trim().split(/\s+/)))),
);

function testOf(words: readonly string[]): AuctionTest {
  const [first = "", second, third = ""] = words;
  if (first === "not") {
    const opposite = testOf(words.slice(1));
    return (binding, scene, call) => !opposite(binding, scene, call);
  }
  if (second === ">")
    return (binding) =>
      STRAINS.indexOf(suitFor(first, binding)) > STRAINS.indexOf(suitFor(third, binding));

  const range = rangeOf(first);
  const rest = range ? words.slice(1) : words;
  const suitWord = rest.find(isSuitWord);
  const key = rest.map((word) => (word === suitWord ? "@" : word)).join(" ");
  const query = QUERIES[key];
  if (!query) throw new Error(`The system asks "${words.join(" ")}", which is no condition`);
  return (binding, scene, call) => {
    const answer = Number(query(scene, suitFor(suitWord ?? "S", binding), call));
    return range ? answer >= range.min && answer <= range.max : answer > 0;
  };
}
