import type { Save } from "@parlor/core";
import { createStore, delMany, getMany, keys, promisifyRequest, type UseStore } from "idb-keyval";
import { heldGame, release } from "./held-games.ts";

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

export interface Stored {
  readonly revision: number;
  /** Unchecked, as it may come from another release. */
  readonly save: unknown;
}

// A game is three records. Its setup can hold a whole world, and is written only once.
const CARD = "card/";
const keysOf = (id: string): [card: string, setup: string, moves: string] => [
  CARD + id,
  `setup/${id}`,
  `moves/${id}`,
];

const store: UseStore = createStore("parlor", "saves");

let lastWrites: Promise<unknown> = Promise.resolve();

/** A game that is left may have writes still to begin, which the next page must not get ahead of. */
export function readAfter(writes: Promise<unknown>): void {
  lastWrites = lastWrites.then(() => writes);
}

export const freshSaveId = (): string => crypto.getRandomValues(new BigUint64Array(1)).join("");

export async function listCards(): Promise<Card[]> {
  await lastWrites;
  const cardKeys = (await keys<string>(store)).filter((key) => key.startsWith(CARD));
  const cards = await getMany<Card | undefined>(cardKeys, store);
  return cards.filter((card) => card !== undefined);
}

/** A game that is only held for the visit is newer than whatever storage has of it. */
export async function readStored(id: string): Promise<Stored | null> {
  await lastWrites;
  const held = heldGame(id);
  if (held) return { revision: held.card.revision, save: held.save };
  const [card, setup, moves] = await getMany<Partial<Card> | undefined>(keysOf(id), store);
  return card ? { revision: card.revision ?? 0, save: { ...setup, ...moves } } : null;
}

/** Writes nothing, and gives `false`, if another tab has written since the card before this. */
export async function writeStored(card: Card, save: Save): Promise<boolean> {
  const { moves, undone, dialogue, ...setup } = save;
  const [cardKey, setupKey, movesKey] = keysOf(card.id);
  return store("readwrite", async (records) => {
    const stored = await promisifyRequest<Card | undefined>(records.get(cardKey));
    if (stored && stored.revision !== card.revision - 1) return false;
    if (!stored) records.put(setup, setupKey);
    records.put({ moves, undone, dialogue }, movesKey);
    records.put(card, cardKey);
    await promisifyRequest(records.transaction);
    return true;
  });
}

export async function removeStored({ id, revision }: Card): Promise<void> {
  if (revision > 0) await delMany(keysOf(id), store);
  release(id);
}

let hasAskedToPersist = false;

/** Asks the browser not to clear the games when it is short of room. Firefox would put up a prompt. */
export function askToPersist(): void {
  if (hasAskedToPersist || navigator.userAgent.includes("Firefox")) return;
  hasAskedToPersist = true;
  navigator.storage?.persist?.().catch(() => false);
}
