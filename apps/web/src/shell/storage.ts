import type { Save } from "@parlor/core";
import { createStore, delMany, getMany, keys, promisifyRequest, type UseStore } from "idb-keyval";

/** What the home page lists, kept apart so that listing loads no game. */
export interface Card {
  readonly id: string;
  readonly game: string;
  readonly summary: string;
  readonly isOver: boolean;
  readonly savedAt: number;
  /** Counts the writes from 1, so that a tab can tell when another has written. */
  readonly revision: number;
}

// A game is three records. Its setup can hold a whole world, and is written only once.
const CARD = "card/";
const keysOf = (id: string): [card: string, setup: string, moves: string] => [
  CARD + id,
  `setup/${id}`,
  `moves/${id}`,
];

let opened: UseStore | undefined;
const store = (): UseStore => {
  opened ??= createStore("parlor", "saves");
  return opened;
};

export const freshSaveId = (): string => crypto.getRandomValues(new BigUint64Array(1)).join("");

/** Latest first. */
export async function listCards(): Promise<Card[]> {
  const cardKeys = (await keys<string>(store())).filter((key) => key.startsWith(CARD));
  const cards = await getMany<Card | undefined>(cardKeys, store());
  return cards.filter((card) => card !== undefined).sort((a, b) => b.savedAt - a.savedAt);
}

export interface Stored {
  readonly revision: number;
  /** Unchecked, as it may come from another release. */
  readonly save: unknown;
}

export async function readStored(id: string): Promise<Stored | null> {
  const [card, setup, moves] = await getMany<Partial<Card> | undefined>(keysOf(id), store());
  return card ? { revision: card.revision ?? 0, save: { ...setup, ...moves } } : null;
}

/** Writes nothing, and gives `false`, unless the stored card is the one just before this. */
export function writeStored(card: Card, save: Save): Promise<boolean> {
  const { moves, undone, dialogue, ...setup } = save;
  const [cardKey, setupKey, movesKey] = keysOf(card.id);
  return store()("readwrite", async (records) => {
    const stored = await promisifyRequest<Card | undefined>(records.get(cardKey));
    if ((stored?.revision ?? 0) !== card.revision - 1) return false;
    if (!stored) records.put(setup, setupKey);
    records.put({ moves, undone, dialogue }, movesKey);
    records.put(card, cardKey);
    await promisifyRequest(records.transaction);
    return true;
  });
}

export const removeStored = (id: string): Promise<void> => delMany(keysOf(id), store());
