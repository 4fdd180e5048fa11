import { holding } from "../cards";
import { layoutsOf } from "../layouts";
import { bottomOf, cheapestAbove, NO_RANK, runsOf, topOf } from "../runs";
import { FOURTH, handOf, ownersSeenBy, SECOND, suitLed, Trick, trumps } from "../trick";
import { isWinningFor } from "../winning";
import { DISCARD_ROWS_END, discardSuit, RUFFING, STANDINGS } from "./discard-suits";
import { SHORTFALLS, shortfalls, TRICKS_NEEDED, tricksNeeded } from "./features";
import { HISTORY_KINDS, historyBySuit, historyFor } from "./history";
import { Order, offer, slots } from "./order";
import { beginGroup, plusRow, row } from "./weights";

const HISTORIES = HISTORY_KINDS * HISTORY_KINDS;
const BY_HISTORY = DISCARD_ROWS_END;
const RUFF_BY_HISTORY = BY_HISTORY + 2 * HISTORIES;
const RUFF_BY_CONTEST = RUFF_BY_HISTORY + HISTORIES;
const RUFF_BY_STANDING = RUFF_BY_CONTEST + 3 * 32;
const RUFF_BY_TRICKS_NEEDED = RUFF_BY_STANDING + STANDINGS * 2;
const RUFF_BY_SHORTFALLS = RUFF_BY_TRICKS_NEEDED + 3 * TRICKS_NEEDED * 2;
export const VOID_ROWS_END = RUFF_BY_SHORTFALLS + 3 * SHORTFALLS * 2;

/** Orders the ruffs and discards of a player who cannot follow suit. @inline */
export function orderVoids(order: Order, trick: Trick, seat: i32, need: i32, winner: u64): void {
  const isSafe = i32(isPartnerSafe(trick, seat, winner));
  const player = (trick.leader + seat) & 3;
  const occasion = u64(((suitLed(trick) * 2 + isSafe) << 4) | (8 + player));
  order.history = historyFor((((trick.shape >> (seat << 4)) & 0xffff) << 8) | occasion);
  order.looseHistory = historyFor(
    (u64(1) << 60) | u64(player * 16 + suitLed(trick) * 4 + trick.leader),
  );
  const histories =
    historyBySuit(order.history) * HISTORY_KINDS + historyBySuit(order.looseHistory);

  const layouts = layoutsOf(ownersSeenBy(trick, seat), trick.cards);
  const canRuff = i32((handOf(trick, seat) & trumps) !== 0);
  if (canRuff) {
    beginGroup(0);
    const standing = i32(discardSuit(i32x4.extract_lane(layouts, 0), RUFFING).scores);
    const needed = (seat - 1) * TRICKS_NEEDED + tricksNeeded(trick, need);
    const short = (seat - 1) * SHORTFALLS + shortfalls(trick, need);
    let scores = row(RUFF_BY_HISTORY + (histories & 255));
    scores = plusRow(scores, RUFF_BY_STANDING + standing * 2 + isSafe);
    scores = plusRow(scores, RUFF_BY_TRICKS_NEEDED + needed * 2 + isSafe);
    scores = plusRow(scores, RUFF_BY_SHORTFALLS + short * 2 + isSafe);
    offerRuffs(order, trick, seat, winner, isSafe, scores);
  } else offerDiscards(order, 0, i32x4.extract_lane(layouts, 0), seat, 0, histories);
  offerDiscards(order, 1, i32x4.extract_lane(layouts, 1), seat, canRuff, histories);
  offerDiscards(order, 2, i32x4.extract_lane(layouts, 2), seat, canRuff, histories);
  offerDiscards(order, 3, i32x4.extract_lane(layouts, 3), seat, canRuff, histories);
}

/** @inline */
function offerDiscards(
  order: Order,
  lane: i32,
  layout: u32,
  seat: i32,
  canRuff: i32,
  histories: u32,
): void {
  beginGroup(lane);
  const suit = discardSuit(layout, canRuff * 2 + (seat & 1));
  const history = BY_HISTORY + canRuff * HISTORIES + ((histories >> (lane << 3)) & 255);
  offer(order, lane, plusRow(v128.load64_zero(changetype<usize>(suit)), history), suit.ranks);
}

/** The lowest trump, the cheapest that wins for now, the cheapest that is safe, and the highest. @inline */
function offerRuffs(
  order: Order,
  trick: Trick,
  seat: i32,
  winner: u64,
  isSafe: i32,
  scores: v128,
): void {
  const runs = runsOf(holding(handOf(trick, seat), 0));
  const top = ctz(runs);
  const rank = topOf(holding(winner, 0));
  const threat = topOf(nextRuffers(trick, seat));
  const cheap = cheapestAbove(runs, rank, bottomOf(runs));
  const sure = cheapestAbove(runs, min(rank, threat), cheap);
  const soFar = isSafe | (i32(rank !== NO_RANK) << 1) | (i32(top < rank) << 2);
  const contest = soFar | (i32(threat !== NO_RANK) << 3) | (i32(top < threat) << 4);
  const all = plusRow(scores, RUFF_BY_CONTEST + (seat - 1) * 32 + contest);
  offer(order, 0, all, slots(bottomOf(runs), cheap, sure, top));
}

/** @inline */
function nextHand(trick: Trick, seat: i32): u64 {
  return seat === FOURTH ? 0 : handOf(trick, seat + 1);
}

/** The next player's trumps, if he is void in the suit led. @inline */
function nextRuffers(trick: Trick, seat: i32): i32 {
  const hand = nextHand(trick, seat);
  return select(0, i32(hand & trumps), (hand & trick.led) !== 0);
}

/** Whether partner looks like winning the trick without help. @inline */
function isPartnerSafe(trick: Trick, seat: i32, winner: u64): bool {
  const threats = nextHand(trick, seat) & trick.led;
  const isUnruffed = !nextRuffers(trick, seat);
  if (seat !== SECOND)
    return isWinningFor(trick, winner, seat) & !(threats & (winner - 1)) & isUnruffed;
  const partner = trick.hand3 & trick.led;
  const rivals = partner | threats | winner;
  const isBest = (rivals & -rivals & partner) !== 0;
  return select<bool>(isBest & isUnruffed, (trick.hand3 & trumps) !== 0, partner !== 0);
}
