import {
  type Bid,
  type Call,
  isAuctionOver,
  isBid,
  leftOf,
  levelOf,
  partnerOf,
  rightOf,
  SUITS,
  type Suit,
  sideOf,
  strainOf,
} from "@parlor/core/bridge";
import { standingBid } from "@parlor/core/bridge/internal";
import { highCardsIn, lengthIn, type Picture, rangeIn } from "./picture.ts";
import type { Meaning, Scene } from "./types.ts";

// What the player whose turn it is can tell from the auction.

export const RIGHT = 1;
export const PARTNER = 2;
export const LEFT = 3;
export const SELF = 4;

/** The calls of the player so many places to the right, earliest first. */
export const callsBy = ({ meanings }: Scene, player: number): Meaning[] =>
  meanings.filter((_, at) => (meanings.length - at - player) % 4 === 0);

export const lastBy = ({ meanings }: Scene, player: number): Meaning | undefined =>
  meanings[meanings.length - player];

export const ourCalls = ({ meanings }: Scene): Meaning[] =>
  meanings.filter((_, at) => (meanings.length - at) % 2 === 0);

export const theirCalls = ({ meanings }: Scene): Meaning[] =>
  meanings.filter((_, at) => (meanings.length - at) % 2 === 1);

export const ownPicture = ({ pictures, seat }: Scene): Picture => pictures[seat];

export const partnersPicture = ({ pictures, seat }: Scene): Picture => pictures[partnerOf(seat)];

export const hasActed = (calls: readonly Meaning[]): boolean =>
  calls.some(({ call }) => call !== "P");

const PRE_EMPT = { length: 6, mostHighCards: 11 } as const;

/** Whether the player's first bid, with partner silent, showed a weak hand and a long suit. */
export function hasPreEmpted(scene: Scene): boolean {
  const first = ourCalls(scene).find(({ call }) => call !== "P");
  if (!first || !callsBy(scene, SELF).includes(first)) return false;
  const isLong = SUITS.some((suit) => lengthIn(first.picture, suit).min >= PRE_EMPT.length);
  return isLong && highCardsIn(first.picture).max <= PRE_EMPT.mostHighCards;
}

const hasNamed = (calls: readonly Meaning[], suit: Suit): boolean =>
  calls.some(({ call, isArtificial }) => isBid(call) && strainOf(call) === suit && !isArtificial);

/** Whether a player has bid the suit naturally, or promised four cards in it. */
export const hasShown = (scene: Scene, player: number, suit: Suit): boolean => {
  const seat = [rightOf, partnerOf, leftOf][player - 1]?.(scene.seat) ?? scene.seat;
  return hasNamed(callsBy(scene, player), suit) || lengthIn(scene.pictures[seat], suit).min >= 4;
};

export const theirLength = ({ pictures, seat }: Scene, suit: Suit): number =>
  lengthIn(pictures[leftOf(seat)], suit).min + lengthIn(pictures[rightOf(seat)], suit).min;

/** A double's promise of four cards does not make a suit theirs. */
export const isTheirs = (scene: Scene, suit: Suit): boolean =>
  hasNamed(theirCalls(scene), suit) ||
  [leftOf, rightOf].some((side) => lengthIn(scene.pictures[side(scene.seat)], suit).min >= 5);

export const theirSuits = (scene: Scene): Suit[] => SUITS.filter((suit) => isTheirs(scene, suit));

export const isUnbid = (scene: Scene, suit: Suit): boolean =>
  !isTheirs(scene, suit) && !hasShown(scene, SELF, suit) && !hasShown(scene, PARTNER, suit);

export const unbidSuits = (scene: Scene): Suit[] => SUITS.filter((suit) => isUnbid(scene, suit));

/** The trumps that both partners know the side to hold. */
const shownFit = (scene: Scene, suit: Suit): number =>
  lengthIn(ownPicture(scene), suit).min + lengthIn(partnersPicture(scene), suit).min;

/** The suit last set as trumps, or else a shown fit, a major before a minor. */
export const agreedSuit = (scene: Scene): Suit | null =>
  ourCalls(scene).findLast(({ agrees }) => agrees)?.agrees ??
  SUITS.find((suit) => shownFit(scene, suit) >= 8) ??
  null;

const isNaturalNotrump = ({ call, isArtificial }: Meaning): boolean =>
  isBid(call) && strainOf(call) === "NT" && !isArtificial;

/** By a promise, or by having just bid notrump over them. */
export function doesPartnerStopTheirs(scene: Scene): boolean {
  const last = lastBy(scene, PARTNER);
  const isOverThem = lastBy(scene, RIGHT)?.call === "P" && last !== undefined;
  return partnersPicture(scene).has("stoppers") || (isOverThem && isNaturalNotrump(last));
}

/** In notrump, the suits that partner has neither shown nor promised to stop. */
export function suitsLeftToUs(scene: Scene): Suit[] {
  const hasBidNotrump = callsBy(scene, PARTNER).some(isNaturalNotrump);
  const isCovered = (suit: Suit): boolean =>
    hasShown(scene, PARTNER, suit) ||
    partnersPicture(scene).has(`stopper ${suit}`) ||
    (isTheirs(scene, suit) ? doesPartnerStopTheirs(scene) : hasBidNotrump);
  return SUITS.filter((suit) => !isCovered(suit));
}

/** The side suits in which, for all that partner has said, two quick tricks could be lost. */
export function uncontrolledSuits(scene: Scene): Suit[] {
  const partners = partnersPicture(scene);
  const isControlled = (suit: Suit): boolean =>
    hasShown(scene, PARTNER, suit) ||
    lengthIn(partners, suit).max <= 1 ||
    ["ace", "first", "control"].some((kind) => rangeIn(partners, `${kind} ${suit}`).min > 0);
  return SUITS.filter((suit) => suit !== agreedSuit(scene) && !isControlled(suit));
}

export const GAME_LEVELS = { C: 5, D: 5, H: 4, S: 4, NT: 3 } as const;

export const isGame = (bid: Bid): boolean => levelOf(bid) >= GAME_LEVELS[strainOf(bid)];

export function isOurContract({ auction, seat }: Scene): boolean {
  const standing = standingBid(auction);
  return standing !== null && sideOf(standing.bidder) === sideOf(seat);
}

export const isInGame = (scene: Scene): boolean =>
  ourCalls(scene).some(({ call, isArtificial }) => isBid(call) && isGame(call) && !isArtificial);

export const isGameForced = (scene: Scene): boolean =>
  ourCalls(scene).some(({ force }) => force === "game") && !isInGame(scene);

export const wouldEnd = ({ auction }: Scene, call: Call): boolean =>
  isAuctionOver({ ...auction, calls: [...auction.calls, call] });

/** A reply to Blackwood that happens to be in the trump suit is a place to play. */
function isStranded(scene: Scene): boolean {
  const last = scene.meanings.findLast(({ call }) => isBid(call));
  if (!last || !isBid(last.call) || !last.isArtificial || !isOurContract(scene)) return false;
  // Partner has offered the choice, and `isAskedToBid` sees to it.
  if (last.force === "takeout" && last === lastBy(scene, PARTNER)) return false;
  return strainOf(last.call) !== agreedSuit(scene) || last.force === "round";
}

/** Whether a pass would break faith with partner. */
export function isForced(scene: Scene): boolean {
  const isLastWord = lastBy(scene, RIGHT)?.call === "P";
  if (isStranded(scene) && (isLastWord || wouldEnd(scene, "P"))) return true;
  if (!isLastWord) return false;
  const partners = lastBy(scene, PARTNER);
  if (partners?.force === "round") return true;
  const standing = standingBid(scene.auction);
  const isDefendingDoubled = !isOurContract(scene) && standing?.doubling !== "";
  const isPastGame = standing !== null && levelOf(standing.bid) >= 5;
  return isGameForced(scene) && !isDefendingDoubled && !isPastGame;
}

/** Partner has doubled for takeout, and it has come round unanswered. */
export const isAskedToBid = (scene: Scene): boolean =>
  lastBy(scene, PARTNER)?.force === "takeout" && lastBy(scene, RIGHT)?.call === "P";
