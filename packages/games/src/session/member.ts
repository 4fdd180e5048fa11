import type { Log, Vocabulary } from "@parlor/core";
import { append, emptyLog, withoutLatest } from "@parlor/core/internal";
import { type Beat, beatOf, recount } from "./beat.ts";
import type { Snapshot, Trouble, Update, UpdateCause } from "./client.ts";
import type { Change, Table } from "./table.ts";
import { type Access, sceneFor } from "./viewer.ts";

/** What is the same for everyone in a room. */
export interface RoomStatus {
  readonly seq: number;
  readonly trouble: Trouble;
}

function historyAfter<T extends Vocabulary>(
  history: Log<Beat<T>>,
  cause: UpdateCause<T>,
): Log<Beat<T>> {
  if (cause.kind === "played") return append(history, cause.beat);
  if (cause.kind !== "rewound") return history;
  let kept = history;
  while (kept.length > cause.kept) kept = withoutLatest(kept);
  return cause.added.reduce(append, kept);
}

/** One viewer in a room. Whatever they are sent is made here, from what they may see. */
export class Member<T extends Vocabulary> {
  readonly access: Access<T>;
  readonly listeners: Set<(update: Update<T>) => void> = new Set();
  snapshot: Snapshot<T>;
  readonly #table: Table<T>;
  /** It takes a replay to make, and a terminal never asks for it. */
  #history: Log<Beat<T>> | null = null;

  constructor(table: Table<T>, access: Access<T>, status: RoomStatus) {
    this.#table = table;
    this.access = access;
    this.snapshot = this.#snapshotAt(status);
  }

  history(): Log<Beat<T>> {
    this.#history ??= this.#recount().reduce(append, emptyLog<Beat<T>>());
    return this.#history;
  }

  /** Without a change, it is the room's trouble that is new. */
  notify(change: Change<T> | null, status: RoomStatus, isOwn: boolean): void {
    const cause = this.#causeOf(change);
    this.snapshot = change
      ? this.#snapshotAt(status)
      : { ...this.snapshot, trouble: status.trouble };
    this.#history &&= historyAfter(this.#history, cause);
    const update = { ...cause, snapshot: this.snapshot, isOwn };
    for (const listener of this.listeners) listener(update);
  }

  #causeOf(change: Change<T> | null): UpdateCause<T> {
    const { playthrough } = this.#table;
    if (!change) return { kind: "trouble" };
    if (change.kind === "spoke") return change;
    if (change.kind === "played") {
      return { kind: "played", beat: beatOf(playthrough, change.beat.answer, this.access.sees) };
    }
    const { kept } = change;
    const added = kept > playthrough.turns.length ? [] : this.#recount().slice(kept);
    return { kind: "rewound", kept, added };
  }

  #recount(): Beat<T>[] {
    return [...recount(this.#table.playthrough, this.access.sees)];
  }

  #snapshotAt({ seq, trouble }: RoomStatus): Snapshot<T> {
    const { can } = this.access;
    const { turns, seed } = this.#table.playthrough;
    const scene = sceneFor(this.#table, this.access);
    return { seq, moveCount: turns.length, scene, can, seed: can.seeSeed ? seed : null, trouble };
  }
}
