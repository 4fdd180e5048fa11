export const hand = (text) =>
  text.split(".").flatMap((ranks, suit) => [...ranks].map((rank) => "SHDC"[suit] + rank));

export const deal = (text) =>
  Object.fromEntries(text.split(" ").map((one, seat) => ["NESW"[seat], hand(one)]));

export const DEAL = deal("432.AKT9.J65.987 76.876543.432.65 AK5.QJ2.T987.432 QJT98..AKQ.AKQJT");

export function contract(text, declarer = "S") {
  const [, level, strain, doubling] = /(\d)(NT|.)(X*)/.exec(text);
  return { level: Number(level), strain, doubling, declarer };
}
