import { layoutsOf } from "../layouts";
import { ownersOf, Trick } from "../trick";
import {
  BALANCES,
  ENTRIES,
  entries,
  KINDS,
  kindOf,
  SHORTFALLS,
  shortfalls,
  TRICKS_NEEDED,
  tricksNeeded,
} from "./features";
import { HISTORY_KINDS, historyBySuit, historyFor } from "./history";
import { LEAD_SUIT_ROWS_END, LeadSuit, leadSuit } from "./lead-suits";
import { Order, offer } from "./order";
import { beginGroup, plusRow } from "./weights";

/** Each kind of suit, with each pair of owners of its top two cards. */
const TYPES = KINDS * 16;
const HISTORIES = HISTORY_KINDS * HISTORY_KINDS * HISTORY_KINDS;
/** A suit was not led to the trick before, or was, and one of the four seats won it. */
const SEQUELS = 5;
const STAGES = 4;
const BY_TRICKS_NEEDED = LEAD_SUIT_ROWS_END;
const BY_SHORTFALLS = BY_TRICKS_NEEDED + TRICKS_NEEDED * TYPES;
const BY_ENTRIES = BY_SHORTFALLS + SHORTFALLS * TYPES;
const BY_SEQUEL = BY_ENTRIES + ENTRIES * TYPES;
const BY_HISTORY = BY_SEQUEL + STAGES * SEQUELS * TYPES;
const BY_RUFFS = BY_HISTORY + KINDS * HISTORIES;
const BY_TRUMPS = BY_RUFFS + 2 * 16 * 8 * 4;
export const LEAD_ROWS_END = BY_TRUMPS + 2 * BALANCES * 4 * 4;

const OWN_LENGTHS: u64 = 0xffff;
const SIDES_LENGTHS: u64 = 0x0000ffff0000ffff;

/** What the position as a whole adds to the index of a row, whichever suit is being scored. */
@unmanaged
class Setting {
  tricksNeeded: i32;
  shortfalls: i32;
  entries: i32;
  stage: i32;
  trumpHolders: i32;
  trumpPower: i32;
  /** A byte for each suit. */
  histories: u32;
  sequels: u32;
}

const SETTING = memory.data(offsetof<Setting>(), 32);

export function orderLeads(order: Order, trick: Trick, need: i32): void {
  const shape = trick.shape;
  order.closeHistory = historyFor(shape);
  order.history = historyFor(((shape & SIDES_LENGTHS) << 4) | (4 + trick.leader));
  order.looseHistory = historyFor(((shape & OWN_LENGTHS) << 4) | trick.leader);

  const setting = changetype<Setting>(SETTING);
  const older = historyBySuit(order.looseHistory) * HISTORY_KINDS + historyBySuit(order.history);
  setting.histories = older * HISTORY_KINDS + historyBySuit(order.closeHistory);
  setting.sequels = (1 + (trick.previous >> 2)) << ((trick.previous & 3) << 3);
  setting.tricksNeeded = tricksNeeded(trick, need) * TYPES;
  setting.shortfalls = shortfalls(trick, need) * TYPES;
  setting.entries = entries(trick) * TYPES;
  setting.stage = ((trick.left - 1) / 4) * SEQUELS;

  const layouts = layoutsOf(ownersOf(trick), trick.cards);
  offerLead(order, trick, 0, i32x4.extract_lane(layouts, 0));
  offerLead(order, trick, 1, i32x4.extract_lane(layouts, 1));
  offerLead(order, trick, 2, i32x4.extract_lane(layouts, 2));
  offerLead(order, trick, 3, i32x4.extract_lane(layouts, 3));
}

/** @inline */
function offerLead(order: Order, trick: Trick, lane: i32, layout: u32): void {
  beginGroup(lane);
  const setting = changetype<Setting>(SETTING);
  const kind = kindOf(trick, lane);
  const suit = leadSuit(layout, kind);
  const type = kind * 16 + suit.topTwo;
  const sequel = (setting.sequels >> (lane << 3)) & 255;
  let scores = v128.load64_zero(changetype<usize>(suit));
  scores = plusRow(scores, BY_TRICKS_NEEDED + setting.tricksNeeded + type);
  scores = plusRow(scores, BY_SHORTFALLS + setting.shortfalls + type);
  scores = plusRow(scores, BY_ENTRIES + setting.entries + type);
  scores = plusRow(scores, BY_SEQUEL + (setting.stage + sequel) * TYPES + type);
  scores = plusRow(
    scores,
    BY_HISTORY + kind * HISTORIES + ((setting.histories >> (lane << 3)) & 255),
  );
  if (kind) scores = withTrumps(scores, setting, suit, lane);
  offer(order, lane, scores, suit.ranks);
}

/** The trump suit comes first, and leaves in the setting what the side suits need to know of it. @inline */
function withTrumps(scores: v128, setting: Setting, suit: LeadSuit, lane: i32): v128 {
  if (lane === 0) {
    setting.trumpHolders = suit.holders;
    setting.trumpPower = i32(suit.balance) * 4 + suit.master;
  }
  const isSide = i32(lane !== 0);
  const ruffs = (isSide * 16 + setting.trumpHolders) * 8 + (suit.holders >> 1);
  const power = isSide * BALANCES * 4 + setting.trumpPower;
  return plusRow(
    plusRow(scores, BY_RUFFS + ruffs * 4 + suit.master),
    BY_TRUMPS + power * 4 + suit.master,
  );
}
