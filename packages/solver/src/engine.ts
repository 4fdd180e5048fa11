import { type Card, type Deal, SEATS, type Seat, type Strain, SUITS } from "@parlor/core/bridge";
import { placeInPack } from "@parlor/core/bridge/internal";
import { SEARCH } from "./search.generated.ts";

/** The WebAssembly module. Its seats count from the leader, and its ranks from the top card left. */
export interface SearchModule {
  setLimit(bytes: number): void;
  bytesInUse(): number;
  cardsSearched(): number;
  /** Empties the tables. With trumps, they are suit 0. */
  forget(hasTrumps: boolean): void;
  /** For each card, the low bit of its seat is in `theirs` and the high bit in `later`. */
  setSuit(suit: number, count: number, theirs: number, later: number): void;
  /** Whether the leader's side can take `need` tricks, after the `count` cards in `tabled`'s bytes. */
  makes(leader: number, need: number, tabled: number, count: number): number;
}

export const DEFAULT_MEMORY: number = 256 * 2 ** 20;
const NOBODY = -1;

let compiled: WebAssembly.Module | null = null;

export function loadSearch(): SearchModule {
  compiled ??= new WebAssembly.Module(Uint8Array.from(atob(SEARCH), (byte) => byte.charCodeAt(0)));
  return new WebAssembly.Instance(compiled).exports;
}

/** Puts real cards and seats into the search's terms, and decides when its tables are worth keeping. */
export class Engine {
  readonly #search: SearchModule;
  /** By place in the pack: who holds the card now, and who has held it since the tables were emptied. */
  readonly #holders = new Int8Array(52);
  readonly #pastHolders = new Int8Array(52);
  readonly #codes = new Uint8Array(52);
  #strain: Strain | null = null;
  #leader = 0;
  #left = 0;
  #peakBytes = 0;

  constructor(search: SearchModule, memory: number = DEFAULT_MEMORY) {
    this.#search = search;
    search.setLimit(memory);
  }

  get tricksLeft(): number {
    return this.#left;
  }

  get cardsSearched(): number {
    return this.#search.cardsSearched();
  }

  get peakBytes(): number {
    return this.#peakBytes;
  }

  /** Sets up the start of a trick. The hands must have been checked. */
  setUp(hands: Deal, strain: Strain, leader: Seat): void {
    this.#holders.fill(NOBODY);
    SEATS.forEach((seat, number) => {
      for (const card of hands[seat]) this.#holders[placeInPack(card)] = number;
    });
    this.#leader = SEATS.indexOf(leader);
    this.#left = hands.N.length;
    this.#keepTablesIfRelated(strain);
    const trumps = strain === "NT" ? 0 : SUITS.indexOf(strain);
    for (let lane = 0; lane < 4; lane++) this.#setSuit(lane, (trumps + lane) % 4);
  }

  /** Whether the leader's side can take this many of the tricks left, once these cards are played. */
  makes(need: number, tabled: readonly Card[]): boolean {
    if (need <= 0 || need > this.#left) return need <= 0;
    const bytes = tabled.reduce((all, card, place) => all | (this.#codeOf(card) << (8 * place)), 0);
    const isMade = this.#search.makes(this.#leader, need, bytes, tabled.length) !== 0;
    this.#peakBytes = Math.max(this.#peakBytes, this.#search.bytesInUse());
    return isMade;
  }

  /** Whether no card still in play lies between the two, the second being the lower. */
  areTouching(higher: Card, lower: Card): boolean {
    return this.#codeOf(higher) + 1 === this.#codeOf(lower);
  }

  #codeOf(card: Card): number {
    return this.#codes[placeInPack(card)] ?? 0;
  }

  /** Another deal's entries would still be true, but would only crowd the processor's cache. */
  #keepTablesIfRelated(strain: Strain): void {
    const past = this.#pastHolders;
    const hasMoved = (holder: number, place: number): boolean =>
      holder !== NOBODY && past[place] !== NOBODY && past[place] !== holder;
    if (strain !== this.#strain || this.#holders.some(hasMoved)) {
      this.#search.forget(strain !== "NT");
      this.#strain = strain;
      past.fill(NOBODY);
    }
    this.#holders.forEach((holder, place) => {
      if (holder !== NOBODY) past[place] = holder;
    });
  }

  #setSuit(lane: number, suit: number): void {
    let [count, theirs, later] = [0, 0, 0];
    for (let place = 13 * suit; place < 13 * (suit + 1); place++) {
      const holder = this.#holders[place] ?? NOBODY;
      if (holder === NOBODY) continue;
      const seat = (holder - this.#leader) & 3;
      theirs |= (seat & 1) << count;
      later |= (seat >> 1) << count;
      this.#codes[place] = 16 * lane + count;
      count += 1;
    }
    this.#search.setSuit(lane, count, theirs, later);
  }
}
