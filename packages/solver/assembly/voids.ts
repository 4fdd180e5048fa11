import { holding } from "./cards";
import { BALANCES, balance, lengths, TRICKS_NEEDED, tricksNeeded } from "./features";
import { FOLLOW_ROWS_END } from "./follows";
import { HISTORY_KINDS, historyFor, historyIn } from "./history";
import { Order, offer, offerNothing, slots } from "./order";
import { bottomOf, cheapestAbove, NO_RANK, nextToBottom, runsOf, topOf } from "./runs";
import { FOURTH, handOf, lengthOf, SECOND, Trick, trumps } from "./trick";
import { beginGroup, row } from "./weights";
import { isRuff, isWinningFor, rankToBeat } from "./winning";

const HISTORY_PAIRS = HISTORY_KINDS * HISTORY_KINDS;
const RUFF_BY_CONTEST = FOLLOW_ROWS_END;
const RUFF_BY_BALANCE = RUFF_BY_CONTEST + 3 * 32;
const RUFF_BY_TRICKS_NEEDED = RUFF_BY_BALANCE + BALANCES * 4 * 2;
const BY_TOPS = RUFF_BY_TRICKS_NEEDED + 3 * TRICKS_NEEDED * 2;
const BY_LENGTHS = BY_TOPS + 4 * 256;
const BY_BALANCE = BY_LENGTHS + 4 * 256;
const BY_HISTORY = BY_BALANCE + 4 * BALANCES * 4 * 4;
const RUFF_BY_HISTORY = BY_HISTORY + 2 * HISTORY_PAIRS;
export const VOID_ROWS_END = RUFF_BY_HISTORY + HISTORY_PAIRS;

/** The next player's trumps, if he is void in the suit led. @inline */
function nextRuffers(trick: Trick, seat: i32): i32 {
  const hand = seat === FOURTH ? 0 : handOf(trick, seat + 1);
  return holding(hand, trick.led) ? 0 : i32(hand & trumps);
}

/** Whether partner looks like winning the trick without help. @inline */
function isPartnerSafe(trick: Trick, seat: i32, winning: i32): bool {
  const rank = rankToBeat(winning, trick.led);
  const threat = seat === FOURTH ? NO_RANK : topOf(holding(handOf(trick, seat + 1), trick.led));
  const isUnruffed = !nextRuffers(trick, seat);
  if (seat !== SECOND) return isWinningFor(winning, seat) && rank <= threat && isUnruffed;
  const partner = holding(trick.hand3, trick.led);
  return partner ? topOf(partner) < min(rank, threat) && isUnruffed : (trick.hand3 & trumps) !== 0;
}

/** Who holds a suit's top `count` cards, counting seats from `seat`. @inline */
function ownersSeenBy(trick: Trick, seat: i32, suit: i32, count: i32): i32 {
  const enemy = handOf(trick, seat ^ 1) | handOf(trick, seat ^ 3);
  const later = handOf(trick, (seat + 2) & 3) | handOf(trick, (seat + 3) & 3);
  const top = (1 << count) - 1;
  return (holding(enemy, suit) & top) | ((holding(later, suit) & top) << count);
}

/** Orders the ruffs and discards of a player who cannot follow suit. */
export function orderVoids(order: Order, trick: Trick, seat: i32, need: i32, winning: i32): void {
  const hand = handOf(trick, seat);
  const canRuff = (hand & trumps) !== 0;
  const isSafe = isPartnerSafe(trick, seat, winning);
  const shape = rotr(trick.shape, u64(seat << 4));
  const player = (trick.leader + seat) & 3;
  const occasion = u64(((trick.led * 2 + i32(isSafe)) << 4) | (8 + player));
  const history = historyFor(((shape & 0xffff) << 8) | occasion);
  const looseHistory = historyFor((u64(1) << 60) | u64(player * 16 + trick.led * 4 + trick.leader));
  order.history = history;
  order.looseHistory = looseHistory;

  const role = i32(canRuff) * 2 + (seat & 1);
  for (let suit = 0; suit < 4; suit++) {
    const runs = runsOf(holding(hand, suit));
    if (!runs) {
      offerNothing(order, suit);
      continue;
    }
    const histories = historyIn(history, suit) * HISTORY_KINDS + historyIn(looseHistory, suit);
    const standing = balance(shape, 0, suit) * 4 + ownersSeenBy(trick, seat, suit, 1);
    beginGroup(suit);
    if (suit === 0 && canRuff) {
      const scores =
        row(RUFF_BY_BALANCE + standing * 2 + i32(isSafe)) +
        row(
          RUFF_BY_TRICKS_NEEDED +
            ((seat - 1) * TRICKS_NEEDED + tricksNeeded(trick, need)) * 2 +
            i32(isSafe),
        ) +
        row(RUFF_BY_HISTORY + histories);
      offerRuffs(order, trick, seat, winning, isSafe, scores);
      continue;
    }
    const scores =
      row(BY_TOPS + role * 256 + ownersSeenBy(trick, seat, suit, 4)) +
      row(BY_LENGTHS + role * 256 + lengths(shape, suit)) +
      row(
        BY_BALANCE + (role * BALANCES * 4 + standing) * 4 + min(lengthOf(shape, 0, suit) - 1, 3),
      ) +
      row(BY_HISTORY + i32(canRuff) * HISTORY_PAIRS + histories);
    offer(
      order,
      suit,
      suit,
      scores,
      slots(bottomOf(runs), nextToBottom(runs), bottomOf(runs), ctz(runs)),
    );
  }
}

/** The lowest trump, the cheapest that wins for now, the cheapest that is safe, and the highest. @inline */
function offerRuffs(
  order: Order,
  trick: Trick,
  seat: i32,
  winning: i32,
  isSafe: bool,
  scores: u64,
): void {
  const runs = runsOf(holding(handOf(trick, seat), 0));
  const top = ctz(runs);
  const isRuffed = isRuff(winning, trick.led);
  const rank = isRuffed ? winning & 15 : NO_RANK;
  const threat = topOf(nextRuffers(trick, seat));
  const cheap = cheapestAbove(runs, rank, bottomOf(runs));
  const sure = cheapestAbove(runs, min(rank, threat), cheap);
  const soFar = i32(isSafe) | (i32(isRuffed) << 1) | (i32(top < rank) << 2);
  const contest = soFar | (i32(threat !== NO_RANK) << 3) | (i32(top < threat) << 4);
  const all = scores + row(RUFF_BY_CONTEST + (seat - 1) * 32 + contest);
  offer(order, 0, 0, all, slots(bottomOf(runs), cheap, sure, top));
}
