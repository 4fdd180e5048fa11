// The same methods serve after an overcall, so strength is always counted for the partnership.

/** A notrump overcall of one of a suit: direct, in the last seat, or after a response. */
export const ONE_NOTRUMP_OVERCALLS: readonly string[] = [
  "1? 1NT(natural)",
  "1? - - 1NT(natural)",
  "1? - 1? 1NT(natural)",
];

export const ONE_NOTRUMP: readonly string[] = ["1NT", ...ONE_NOTRUMP_OVERCALLS];

export const TWO_NOTRUMP: readonly string[] = [
  "2NT(natural)",
  "2C(artificial) -|X 2D -|X 2NT",
  "2? 2NT(natural)",
  "1?|2? - - 2NT(natural)",
];

export const THREE_NOTRUMP: readonly string[] = ["3NT", "2C(artificial) -|X 2D -|X 3NT"];

export const followedBy = (auctions: readonly string[], calls: string): string[] =>
  auctions.map((auction) => `${auction} ${calls}`);
