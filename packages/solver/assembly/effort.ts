/** The measure of the search's work, which is the same on every machine. */
export let cardsPlayed: u64 = 0;
let mostCards: u64 = u64.MAX_VALUE;

/** @inline */
export function countCard(): void {
  cardsPlayed++;
}

export function cardsSearched(): f64 {
  return f64(cardsPlayed);
}

export function setMostCards(most: f64): void {
  mostCards = u64(most);
}

/** A trap unwinds the search at no cost to it, and leaves only finished results in the table. @inline */
export function stopIfSpent(): void {
  if (cardsPlayed > mostCards) unreachable();
}
