import { SEATS, SUITS } from "@parlor/core/bridge";
import { codeOf, type Holdings, holdingOf, lengthOf, newHoldings, wholeSuit } from "./holdings.ts";
import { type Refusal, readPosition, type Unchecked } from "./position.ts";
import { SEARCH } from "./search.generated.ts";

/** The WebAssembly module. Its seats count from the leader, and its ranks from the top card left. */
export interface SearchModule {
  setLimit(bytes: number): void;
  tableBytes(): number;
  peakBytes(): number;
  cardsSearched(): number;
  /** Past this many, a search traps. */
  setMostCards(most: number): void;
  /** Empties the tables. With trumps, they are suit 0. */
  forget(hasTrumps: boolean): void;
  /** Takes each seat's holding at the start of the trick, with the ace as bit 0. */
  setSuit(suit: number, leader: number, second: number, partner: number, fourth: number): void;
  /**
   * Whether the leader's side can take `need` of the tricks `left`, after the `count` cards in `tabled`'s bytes:
   * bit 0. The bits above count the top ranks of the last card's suit that this depended on.
   */
  makes(leader: number, left: number, need: number, tabled: number, count: number): number;
}

/** This leaves room in 64 MB for the module's code and a worker's own heap. */
export const DEFAULT_MEMORY: number = 48 * 2 ** 20;
/** Endings this small meet the same positions in one layout after another. Whole deals do not. */
const TRICKS_WORTH_SHARING = 9;
/** Beyond this, other layouts' entries only crowd the processor's cache. */
const BYTES_WORTH_SHARING = 2 ** 20;
const NOTRUMP = -1;

/** Thrown by a solver that has searched as many cards as it was allowed. */
export class SearchLimitError extends Error {
  constructor(mostCards: number) {
    super(`The solver has searched the ${mostCards} cards that it was allowed`);
    this.name = "SearchLimitError";
  }
}

let compiled: WebAssembly.Module | null = null;

export function loadSearch(): SearchModule {
  compiled ??= new WebAssembly.Module(Uint8Array.from(atob(SEARCH), (byte) => byte.charCodeAt(0)));
  return new WebAssembly.Instance(compiled).exports;
}

/** Puts real cards and seats into the search's terms, and decides when its tables are worth keeping. */
export class Engine {
  /** The hands at the start of the trick. */
  readonly holdings: Holdings = newHoldings();
  /** Every card that each hand has held since the deal last changed. */
  readonly #pastHoldings = newHoldings();
  readonly #search: SearchModule;
  readonly #mostCards: number;
  #trumps: number | null = null;
  #leader = 0;
  #left = 0;
  #tabled = 0;
  #tabledCount = 0;
  #suitLed: number | null = null;
  #ranksThatMattered = 0;

  constructor(
    search: SearchModule,
    memory: number = DEFAULT_MEMORY,
    mostCards: number = Number.MAX_SAFE_INTEGER,
  ) {
    this.#search = search;
    this.#mostCards = mostCards;
    search.setMostCards(mostCards);
    search.setLimit(memory);
  }

  get tricksLeft(): number {
    return this.#left;
  }

  /** The seat whose turn it is, counting from North. */
  get player(): number {
    return (this.#leader + this.#tabledCount) & 3;
  }

  get suitLed(): number | null {
    return this.#suitLed;
  }

  get trumps(): number | null {
    return this.#trumps === NOTRUMP ? null : this.#trumps;
  }

  /** In the suit of the card last tried. The answer is the same for every card below these. */
  get ranksThatMattered(): number {
    return this.#ranksThatMattered;
  }

  get cardsSearched(): number {
    return this.#search.cardsSearched();
  }

  get peakBytes(): number {
    return this.#search.peakBytes();
  }

  setUp(position: Unchecked): Refusal | null {
    const { holdings } = this;
    const refusal = readPosition(position, holdings);
    if (refusal) return refusal;
    const { strain, trick } = position;
    const leader = SEATS.indexOf(trick.leader);
    this.#leader = leader;
    this.#left = (position.hands[trick.leader]?.length ?? 0) + Math.min(trick.cards.length, 1);
    this.#keepTablesIfRelated(strain === "NT" ? NOTRUMP : SUITS.indexOf(strain));
    for (let suit = 0; suit < 4; suit++) {
      this.#search.setSuit(
        this.#laneOf(suit),
        holdingOf(holdings, leader, suit),
        holdingOf(holdings, (leader + 1) & 3, suit),
        holdingOf(holdings, (leader + 2) & 3, suit),
        holdingOf(holdings, (leader + 3) & 3, suit),
      );
    }
    this.#tabled = 0;
    this.#tabledCount = 0;
    this.#suitLed = trick.cards.length > 0 ? codeOf(trick.cards[0]) >> 4 : null;
    for (const card of trick.cards) {
      const code = codeOf(card);
      this.#tabled = this.#tabledWith(code >> 4, this.rankAmongLeft(code >> 4, code & 15));
      this.#tabledCount += 1;
    }
    return null;
  }

  /** How many higher cards of its suit were left at the start of the trick. */
  rankAmongLeft(suit: number, rank: number): number {
    return lengthOf(wholeSuit(this.holdings, suit) & ((1 << rank) - 1));
  }

  /** Whether the side whose turn it is can take so many of the tricks left. */
  canTake(tricks: number): boolean {
    return this.#ask(tricks, this.#tabled, this.#tabledCount);
  }

  /** The same, once it has played the card with this rank among those left. */
  canTakeAfter(tricks: number, suit: number, rank: number): boolean {
    return this.#ask(tricks, this.#tabledWith(suit, rank), this.#tabledCount + 1);
  }

  #ask(tricks: number, tabled: number, count: number): boolean {
    this.#ranksThatMattered = 0;
    if (tricks <= 0 || tricks > this.#left) return tricks <= 0;
    const isLeadersSide = this.#tabledCount % 2 === 0;
    const need = isLeadersSide ? tricks : this.#left - tricks + 1;
    const answer = this.#makes(need, tabled, count);
    this.#ranksThatMattered = answer >> 1;
    return ((answer & 1) === 1) === isLeadersSide;
  }

  #makes(need: number, tabled: number, count: number): number {
    try {
      return this.#search.makes(this.#leader, this.#left, need, tabled, count);
    } catch (error) {
      throw this.cardsSearched > this.#mostCards ? new SearchLimitError(this.#mostCards) : error;
    }
  }

  #tabledWith(suit: number, rank: number): number {
    return this.#tabled | ((16 * this.#laneOf(suit) + rank) << (8 * this.#tabledCount));
  }

  #isWorthSharing(): boolean {
    return this.#left <= TRICKS_WORTH_SHARING && this.#search.tableBytes() <= BYTES_WORTH_SHARING;
  }

  #laneOf(suit: number): number {
    return (suit - (this.trumps ?? 0)) & 3;
  }

  /** Every entry stays true, so this is only a matter of speed. */
  #keepTablesIfRelated(trumps: number): void {
    const { holdings } = this;
    const past = this.#pastHoldings;
    let moved = 0;
    for (let at = 0; at < holdings.length; at++) {
      moved |= (holdings[at] ?? 0) & wholeSuit(past, at & 3) & ~(past[at] ?? 0);
    }
    const isNewStrain = trumps !== this.#trumps;
    if (isNewStrain || (moved !== 0 && !this.#isWorthSharing())) {
      this.#search.forget(trumps !== NOTRUMP);
    }
    if (isNewStrain || moved !== 0) past.fill(0);
    this.#trumps = trumps;
    for (let at = 0; at < holdings.length; at++) past[at] = (past[at] ?? 0) | (holdings[at] ?? 0);
  }
}
