/** The measure of the search's work, which is the same on every machine. */
export let cardsPlayed: u64 = 0;

/** @inline */
export function countCard(): void {
  cardsPlayed++;
}

export function cardsSearched(): f64 {
  return f64(cardsPlayed);
}
