import { MASTERS } from "./cards";
import { recordHistory } from "./history";

// The cards that one player has yet to try, best first. Each suit puts up four of its cards, in
// slots such as "highest" and "lowest", and the four scores travel together as the lanes of a word.

const MIDDLE_SCORES: u64 = MASTERS * 0x8000;
const SLOT_NUMBERS: u64 = 0x0003000200010000;

@unmanaged
export class Order {
  /** For each of sixteen slots, its score times 16 plus its number; 0 once it has been tried. */
  keys0: u64;
  keys1: u64;
  keys2: u64;
  keys3: u64;
  /** A byte for each slot. */
  cards0: u32;
  cards1: u32;
  cards2: u32;
  cards3: u32;
  /** Where to note the slot that works. */
  history: usize;
  looseHistory: usize;
}

const ORDER_BYTES = 64;
const ORDERS = memory.data(14 * 4 * ORDER_BYTES, 64);

export function orderAt(left: i32, seat: i32): Order {
  return changetype<Order>(ORDERS + (left * 4 + seat) * ORDER_BYTES);
}

/** Four ranks within a suit. One card may fill several slots. */
export function slots(first: i32, second: i32, third: i32, fourth: i32): u32 {
  return first | (second << 8) | (third << 16) | (fourth << 24);
}

/** @inline */
export function offer(order: Order, group: i32, suit: i32, scores: u64, ranks: u32): void {
  const at = changetype<usize>(order);
  store<u64>(at + (group << 3), scores + MIDDLE_SCORES + SLOT_NUMBERS + MASTERS * (group << 2));
  store<u32>(at + (group << 2), ranks + 0x10101010 * suit, offsetof<Order>("cards0"));
}

export function offerNothing(order: Order, group: i32): void {
  store<u64>(changetype<usize>(order) + (group << 3), 0);
}

export function cardIn(order: Order, slot: i32): i32 {
  return load<u8>(changetype<usize>(order) + slot, offsetof<Order>("cards0"));
}

/** The best slot whose card is among `untried`, or -1. @inline */
export function takeSlot(order: Order, untried: u64): i32 {
  for (let key = bestKey(order); key; key = bestKey(order)) {
    const slot = key & 15;
    const keys = changetype<usize>(order) + ((slot >> 2) << 3);
    store<u64>(keys, load<u64>(keys) & ~(u64(0xffff) << ((slot & 3) << 4)));
    if ((untried >> cardIn(order, slot)) & 1) return slot;
  }
  return -1;
}

/** @inline */
function bestKey(order: Order): u32 {
  // Loaded a word at a time, as they were stored, so that the processor can forward them.
  let best = i16x8.max_u(i64x2(order.keys0, order.keys1), i64x2(order.keys2, order.keys3));
  best = i16x8.max_u(best, v128.shuffle<i32>(best, best, 2, 3, 0, 1));
  best = i16x8.max_u(best, v128.shuffle<i32>(best, best, 1, 0, 3, 2));
  const pair = u32(i32x4.extract_lane(best, 0));
  return max(pair & 0xffff, pair >> 16);
}

export function noteSuccess(order: Order, slot: i32): void {
  recordHistory(order.history, slot);
  recordHistory(order.looseHistory, slot);
}
