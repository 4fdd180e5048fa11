// The cards that one player might try. Each suit puts up four of its cards, in slots such as
// "highest" and "lowest", with a score for each.

export const NO_SLOT = -1;
/** Lower than the rows of weights can make any card's score, and far enough from overflowing. */
export const NOT_OFFERED: i16 = -1450;

@unmanaged
export class Order {
  /** Sixteen bits for each of sixteen slots. */
  scores0: u64;
  scores1: u64;
  scores2: u64;
  scores3: u64;
  /** A byte for each slot. */
  cards0: u32;
  cards1: u32;
  cards2: u32;
  cards3: u32;
  /** The slot being tried. */
  slot: i32;
  /** Where to note the slot that works: for situations very like this one, and then less so. */
  closeHistory: usize;
  history: usize;
  looseHistory: usize;
}

const ORDER_BYTES = 64;
const ORDERS = memory.data(14 * 4 * ORDER_BYTES, 64);

// These are in memory because V8 takes four instructions to build a vector constant.
/** A slot's key is its score times 16 plus this, which makes it positive and names the slot. */
const KEY_OFFSETS = memory.data<u16>(
  [
    0x8000, 0x8001, 0x8002, 0x8003, 0x8004, 0x8005, 0x8006, 0x8007, 0x8008, 0x8009, 0x800a, 0x800b,
    0x800c, 0x800d, 0x800e, 0x800f,
  ],
  16,
);
const BITS_OF_A_BYTE = memory.data<u8>(
  [1, 2, 4, 8, 16, 32, 64, 128, 1, 2, 4, 8, 16, 32, 64, 128],
  16,
);

/** @inline */
export function orderAt(left: i32, seat: i32): Order {
  return changetype<Order>(ORDERS + (left * 4 + seat) * ORDER_BYTES);
}

/** Four ranks within a suit. One card may fill several slots. @inline */
export function slots(first: i32, second: i32, third: i32, fourth: i32): u32 {
  return first | (second << 8) | (third << 16) | (fourth << 24);
}

/** @inline */
export function offer(order: Order, suit: i32, scores: v128, ranks: u32): void {
  const at = changetype<usize>(order);
  v128.store64_lane(at + (suit << 3), scores, 0);
  store<u32>(at + (suit << 2), ranks + 0x10101010 * suit, offsetof<Order>("cards0"));
}

/** @inline */
export function cardIn(order: Order, slot: i32): i32 {
  return load<u8>(changetype<usize>(order) + slot, offsetof<Order>("cards0"));
}

/** The keys of the first eight slots, or of the last. @inline */
function keysOf(order: Order, half: i32): v128 {
  // Loaded a suit at a time, as they were stored, so that the processor can forward them.
  const at = changetype<usize>(order) + (half << 4);
  const scores = v128.load64_lane(at + 8, v128.load64_zero(at), 1);
  return i16x8.add(i16x8.shl(scores, 4), v128.load(KEY_OFFSETS + (half << 4)));
}

/** @inline */
function bestKey(first: v128, last: v128): i32 {
  let best = i16x8.max_u(first, last);
  best = i16x8.max_u(best, v128.shuffle<i32>(best, best, 2, 3, 0, 1));
  best = i16x8.max_u(best, v128.shuffle<i32>(best, best, 1, 0, 3, 2));
  return i16x8.extract_lane_u(i16x8.max_u(best, i32x4.shr_u(best, 16)), 0);
}

/** @inline */
export function bestSlot(order: Order): i32 {
  return bestKey(keysOf(order, 0), keysOf(order, 1)) & 15;
}

/** The best slot that holds one of these cards, or `NO_SLOT`. @inline */
export function bestSlotAmong(order: Order, wanted: u64): i32 {
  const cards = v128.load(changetype<usize>(order), offsetof<Order>("cards0"));
  const bytes = v128.swizzle(i64x2.splat(wanted), i8x16.shr_u(cards, 3));
  const bits = v128.swizzle(v128.load(BITS_OF_A_BYTE), v128.and(cards, i8x16.splat(7)));
  const isWanted = i8x16.eq(v128.and(bytes, bits), bits);
  const key = bestKey(
    v128.and(keysOf(order, 0), i16x8.extend_low_i8x16_s(isWanted)),
    v128.and(keysOf(order, 1), i16x8.extend_high_i8x16_s(isWanted)),
  );
  return select(key & 15, NO_SLOT, key);
}
