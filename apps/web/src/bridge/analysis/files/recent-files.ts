import { createStore, delMany, get, getMany, keys, setMany, type UseStore } from "idb-keyval";

/** What the opening page lists, kept apart so that listing loads no file. */
export interface RecentFile {
  readonly id: string;
  readonly name: string;
  /** Of its first board. Files that an earlier release kept have none. */
  readonly sketch?: string;
  /** In words. For those earlier files, there is only the count of `boards`. */
  readonly contents?: string;
  readonly boards: number;
  readonly openedAt: number;
}

/** They are copies, kept for a reload and the Back button, so the oldest may go. */
const MOST_KEPT = 12;
const CARD = "card/";
const BYTES = "bytes/";

let opened: UseStore | undefined;
const store = (): UseStore => {
  opened ??= createStore("parlor-bridge-analysis", "files");
  return opened;
};

/** Latest first. */
export async function listRecent(): Promise<RecentFile[]> {
  const cardKeys = (await keys<string>(store())).filter((key) => key.startsWith(CARD));
  const cards = await getMany<RecentFile | undefined>(cardKeys, store());
  return cards.filter((card) => card !== undefined).sort((a, b) => b.openedAt - a.openedAt);
}

export const forgetFile = (id: string): Promise<void> => delMany([CARD + id, BYTES + id], store());

export async function keepFile(card: RecentFile, bytes: Uint8Array): Promise<void> {
  const entries: [string, unknown][] = [
    [CARD + card.id, card],
    [BYTES + card.id, bytes],
  ];
  await setMany(entries, store());
  for (const { id } of (await listRecent()).slice(MOST_KEPT)) await forgetFile(id);
}

export async function readRecent(id: string): Promise<{ name: string; bytes: Uint8Array } | null> {
  const card = await get<RecentFile>(CARD + id, store());
  const bytes = await get<Uint8Array>(BYTES + id, store());
  return card && bytes ? { name: card.name, bytes } : null;
}
