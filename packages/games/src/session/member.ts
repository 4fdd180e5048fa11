import type { Log, Vocabulary } from "@parlor/core";
import { append, emptyLog, latestOf, withoutLatest } from "@parlor/core/internal";
import { type Beat, beatOf, recount } from "./beat.ts";
import { isWaiting, type Snapshot, type Trouble, type Update, type UpdateCause } from "./client.ts";
import type { Change, Table } from "./table.ts";
import { type Access, sceneFor } from "./viewer.ts";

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

/** Someone else's move that shows nothing. Even that it was made could give a secret away. */
const isUnseen = <T extends Vocabulary>(beat: Beat<T>, before: Beat<T> | undefined): boolean =>
  beat.answer === null &&
  beat.events.length === 0 &&
  JSON.stringify(beat.view) === JSON.stringify(before?.view);

/** One viewer in a room. Whatever they are sent is made here, from what they may see. */
export class Member<T extends Vocabulary> {
  readonly access: Access<T>;
  readonly listeners: Set<(update: Update<T>) => void> = new Set();
  snapshot: Snapshot<T>;
  readonly #table: Table<T>;
  /** It takes a replay to make, and a terminal seldom needs it. */
  #history: Log<Beat<T>> | null = null;

  constructor(table: Table<T>, access: Access<T>, trouble: Trouble) {
    this.#table = table;
    this.access = access;
    this.snapshot = this.#snapshotOf(0, trouble);
  }

  history(): Log<Beat<T>> {
    this.#history ??= this.#recount().reduce(append, emptyLog<Beat<T>>());
    return this.#history;
  }

  follow(change: Change<T>, isOwn: boolean): void {
    const cause = this.#causeOf(change);
    if (!cause) return;
    this.#history &&= historyAfter(this.#history, cause);
    this.#send(cause, this.#snapshotOf(this.snapshot.seq + 1, this.snapshot.trouble), isOwn);
  }

  report(trouble: Trouble): void {
    this.#send({ kind: "trouble" }, { ...this.snapshot, trouble }, false);
  }

  #send(cause: UpdateCause<T>, snapshot: Snapshot<T>, isOwn: boolean): void {
    this.snapshot = snapshot;
    for (const listener of this.listeners) listener({ ...cause, snapshot, isOwn });
  }

  /** `null` for a change that this viewer is not to know of. */
  #causeOf(change: Change<T>): UpdateCause<T> | null {
    const { playthrough } = this.#table;
    const { sees, isApart } = this.access;
    if (change.kind === "spoke") return { kind: "asked" };
    if (change.kind === "undone") {
      // The table counts moves that someone apart never heard of.
      const kept = isApart ? 0 : change.kept;
      const added = kept > playthrough.turns.length ? [] : this.#recount().slice(kept);
      return { kind: "rewound", kept, added };
    }
    const beat = beatOf(playthrough, change.beat.answer, sees);
    if (!isApart || !isUnseen(beat, latestOf(this.history()))) return { kind: "played", beat };
    return isWaiting(sceneFor(this.#table, this.access)) ? null : { kind: "asked" };
  }

  #recount(): Beat<T>[] {
    const beats = [...recount(this.#table.playthrough, this.access.sees)];
    return this.access.isApart ? beats.filter((beat, at) => !isUnseen(beat, beats[at - 1])) : beats;
  }

  #snapshotOf(seq: number, trouble: Trouble): Snapshot<T> {
    const { can, isApart } = this.access;
    const { turns, seed } = this.#table.playthrough;
    return {
      seq,
      moveCount: isApart ? this.history().length - 1 : turns.length,
      scene: sceneFor(this.#table, this.access),
      can,
      seed: can.seeSeed ? seed : null,
      trouble,
    };
  }
}
