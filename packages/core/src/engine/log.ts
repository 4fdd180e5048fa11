export const PAGE_SIZE = 32;

/**
 * A list that grows without being copied, and is still shallow JSON. Full pages move into a log
 * of pages, so a million entries nest four deep, where a linked list would overflow the stack.
 */
export interface Log<Entry> {
  readonly length: number;
  readonly older: Log<readonly Entry[]> | null;
  readonly recent: readonly Entry[];
}

export const emptyLog = <Entry>(): Log<Entry> => ({ length: 0, older: null, recent: [] });

export function append<Entry>(log: Log<Entry>, entry: Entry): Log<Entry> {
  const length = log.length + 1;
  if (log.recent.length < PAGE_SIZE) {
    return { length, older: log.older, recent: [...log.recent, entry] };
  }
  return { length, older: append(log.older ?? emptyLog(), log.recent), recent: [entry] };
}

export function withoutLatest<Entry>(log: Log<Entry>): Log<Entry> {
  const length = Math.max(0, log.length - 1);
  const page = log.recent.length === 1 && log.older ? latestOf(log.older) : undefined;
  if (page && log.older) return { length, older: withoutLatest(log.older), recent: page };
  return { length, older: log.older, recent: log.recent.slice(0, -1) };
}

export const latestOf = <Entry>(log: Log<Entry>): Entry | undefined => log.recent.at(-1);

/** Oldest first. */
export function entriesOf<Entry>(log: Log<Entry>): Entry[] {
  return entriesAfter(log, 0);
}

/** All but the first `count` entries, which cost nothing to pass over. */
export function entriesAfter<Entry>(log: Log<Entry>, count: number): Entry[] {
  const inPages = log.length - log.recent.length;
  if (!log.older || count >= inPages) return log.recent.slice(count - inPages);
  const older: Entry[] = [];
  for (const page of entriesAfter(log.older, Math.floor(count / PAGE_SIZE))) older.push(...page);
  return older.slice(count % PAGE_SIZE).concat(log.recent);
}

export function entryAt<Entry>(log: Log<Entry>, index: number): Entry | undefined {
  const inOlder = log.length - log.recent.length;
  if (index >= inOlder || !log.older) return log.recent[index - inOlder];
  return entryAt(log.older, Math.floor(index / PAGE_SIZE))?.[index % PAGE_SIZE];
}

/** The entries from `start` up to `end`, at a cost that does not depend on the rest. */
export function sliceOf<Entry>(log: Log<Entry>, start: number, end: number = log.length): Entry[] {
  const first = Math.max(0, start);
  const indexes = Array.from({ length: end - first }, (_, offset) => first + offset);
  return indexes.flatMap((index) => [entryAt(log, index)].filter((entry) => entry !== undefined));
}
