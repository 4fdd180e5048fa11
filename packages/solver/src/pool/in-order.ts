export type Batch<Item> = Iterable<Item> | AsyncIterable<Item>;

export interface ReadAhead {
  /** The most results that may be started and not yet taken. */
  readonly lookAhead: number;
  /** Settles when another item is wanted. */
  room(): Promise<void>;
  /** Told how many items there were, once that is known. */
  onCounted(total: number): void;
  /** Lets a cancellation cut any wait short. */
  unlessEnded<Value>(promise: Promise<Value>): Promise<Value>;
}

/** One side waits until the other has changed something. */
class Notifier {
  #wake = (): void => {};

  notify(): void {
    this.#wake();
  }

  next(): Promise<void> {
    return new Promise((resolve) => {
      this.#wake = resolve;
    });
  }
}

/**
 * Starts items ahead of the one that is awaited, and gives their results in order. Reading goes on
 * beside giving, so that a source that pauses holds back no result.
 */
export async function* inOrder<Item, Value>(
  items: Batch<Item>,
  start: (item: Item) => Promise<Value>,
  { lookAhead, room, onCounted, unlessEnded }: ReadAhead,
): AsyncGenerator<Value, void> {
  const started: Promise<Value>[] = [];
  const [added, taken] = [new Notifier(), new Notifier()];
  let isRead = false;
  let isAbandoned = false;

  function add(result: Promise<Value>): void {
    // A failure is thrown when its turn comes, and is not an unhandled one until then.
    result.catch(() => {});
    started.push(result);
    added.notify();
  }

  async function read(): Promise<void> {
    let total = 0;
    for await (const item of items) {
      if (isAbandoned) return;
      add(start(item));
      total += 1;
      while (started.length >= lookAhead && !isAbandoned) await taken.next();
      await room();
      if (isAbandoned) return;
    }
    onCounted(total);
  }

  read()
    .catch((error: unknown) => add(Promise.reject(error)))
    .finally(() => {
      isRead = true;
      added.notify();
    });

  try {
    while (!isRead || started.length > 0) {
      const next = started.shift();
      taken.notify();
      if (next) yield await unlessEnded(next);
      else await unlessEnded(added.next());
    }
  } finally {
    isAbandoned = true;
    taken.notify();
  }
}
