import { setImmediate as nextTurn } from "node:timers/promises";
import { err, ok, type Vocabulary } from "@parlor/core";
import type { Member } from "@parlor/games/host";
import type { Limits } from "../limits.ts";
import type { Refusal, Reply } from "../protocol.ts";
import { NO_ROOM, REMOVED, refuse, UNREADABLE } from "../refusal.ts";
import { describeFault } from "../store/faults.ts";
import type { Entry, RoomStore } from "./log.ts";
import type { Person, RoomState } from "./state.ts";
import { roomViewFor } from "./views.ts";
import { type Outlet, Visitor } from "./visitor.ts";
import { Workload } from "./workload.ts";

/** What a room needs of the server that it is loaded on. */
export interface Surroundings {
  readonly store: RoomStore;
  readonly limits: Limits;
  isPresentElsewhere(person: Person): boolean;
  /** The log has grown. `isOwn` if this server wrote to it. */
  onEntry(isOwn: boolean): void;
  onPresence(): void;
  log(message: string, error: unknown): void;
}

/** An entry to append, and the member whose request it is. */
export interface Draft extends Entry {
  readonly actor?: Member<Vocabulary>;
}

/** A long log is read in runs of this many entries, between which other rooms play on. */
const RUN = 200;
const LOG_FULL = "This room's log is full. Open a new room to play on.";

/** One server's copy of a room. It changes only by reading or appending to the log. */
export class LiveRoom {
  readonly state: RoomState;
  readonly visitors: Set<Visitor> = new Set();
  readonly workload: Workload;
  /** Once it is closed, the answer to everything. */
  closed: Reply<never> | null = null;
  readonly #around: Surroundings;
  #queue: Promise<unknown> = Promise.resolve();
  #fault: string | null = null;

  constructor(state: RoomState, around: Surroundings) {
    this.state = state;
    this.#around = around;
    this.workload = new Workload(around.limits.roomMillisecondsInTenSeconds);
  }

  readonly isPresent = (person: Person): boolean =>
    [...this.visitors].some((visitor) => visitor.person === person) ||
    this.#around.isPresentElsewhere(person);

  /** Waits for a turn at the log, since a half-read one must not be shown. */
  addVisitor(person: Person, outlet: Outlet): Promise<Reply<Visitor>> {
    return this.#inTurn(async () => {
      if (this.closed) return this.closed;
      const others = [...this.visitors].filter((visitor) => visitor.person === person);
      if (others.length >= this.#around.limits.connectionsOfPerson)
        return refuse(
          "You have this room open in too many places. Close one of them.",
          "unavailable",
        );
      const visitor = new Visitor(this.state, person, outlet);
      this.visitors.add(visitor);
      this.workload.time(() => this.showRoom());
      this.#around.onPresence();
      return this.closed ?? ok(visitor);
    });
  }

  removeVisitor(visitor: Visitor, reason?: Refusal): void {
    if (!this.visitors.delete(visitor)) return;
    visitor.leave(reason);
    this.showRoom();
    this.#around.onPresence();
  }

  showRoom(): void {
    const { state, isPresent } = this;
    for (const visitor of this.visitors)
      if (!state.people.has(visitor.person.id)) this.removeVisitor(visitor, REMOVED);
    this.#orClose(() => {
      for (const visitor of this.visitors)
        visitor.show(roomViewFor(state, visitor.person, isPresent, this.#fault));
    });
  }

  /**
   * Appends what `decide` makes of the room as it stands, and only then applies it. If another server
   * has taken that place in the log, it reads what was written, and decides again.
   */
  commit(decide: () => Reply<Draft | null>): Promise<Reply> {
    return this.#inTurn(async () => {
      while (!this.closed) {
        const decided = decide();
        if (!decided.ok || !decided.value?.events.length) return decided.ok ? ok(null) : decided;
        if (this.state.size >= 1000 * this.#around.limits.kilobytesInRoom) {
          // Everyone is told, since it may be a robot that cannot move.
          this.#reportFault(LOG_FULL);
          return refuse(LOG_FULL);
        }
        const { actor, ...entry } = decided.value;
        const appended = await this.#append(entry);
        if (!appended.ok) return appended;
        if (appended.value) {
          this.workload.time(() => this.#orClose(() => this.#apply(entry, actor)));
          this.#around.onEntry(true);
          return ok(null);
        }
      }
      return this.closed;
    });
  }

  /** Reads whatever other servers have appended. */
  catchUp(): Promise<void> {
    return this.#inTurn(() => this.#read());
  }

  /** Resolves once all that has been asked of the log is done. */
  async settled(): Promise<void> {
    await this.#queue;
  }

  close(reason?: Refusal): void {
    this.closed ??= reason ? err(reason) : NO_ROOM;
    for (const visitor of this.visitors) visitor.leave(reason);
    this.visitors.clear();
  }

  #reportFault(fault: string | null): void {
    if (fault === this.#fault) return;
    this.#fault = fault;
    this.showRoom();
  }

  async #append(entry: Entry): Promise<Reply<boolean>> {
    const { record, length } = this.state;
    const { store } = this.#around;
    try {
      for (const event of entry.events)
        if (event.kind === "started") await store.extendRoom(record.id, event.expiresAt);
      const isWritten = await store.append(record.id, length + 1, entry);
      if (!isWritten) await this.#read();
      this.#reportFault(null);
      return ok(isWritten);
    } catch (error) {
      const fault = describeFault(error);
      if (fault !== this.#fault) this.#around.log("a room's log could not be written", error);
      this.#reportFault(fault);
      return refuse(fault, "unavailable");
    }
  }

  async #read(): Promise<void> {
    const entries = await this.#around.store.entriesAfter(this.state.record.id, this.state.length);
    for (const [at, entry] of entries.entries()) {
      if (at % RUN === RUN - 1) await nextTurn();
      this.#orClose(() => this.#apply(entry));
    }
    if (entries.length === 0) return;
    // A write that seemed to fail has gone through, or another server's has.
    this.#reportFault(null);
    this.#around.onEntry(false);
  }

  /** An error ends only this copy, which may no longer agree with the log and must not add to it. */
  #orClose(change: () => void): void {
    if (this.closed) return;
    try {
      change();
    } catch (error) {
      this.#around.log("a room could not follow its log", error);
      this.close(UNREADABLE);
    }
  }

  #apply(entry: Entry, actor?: Member<Vocabulary>): void {
    const { state } = this;
    const [phase, undo] = [state.phase, state.undo];
    state.apply(entry, actor);
    const isOnlyMoves = entry.events.every(({ kind }) => kind === "changed");
    if (isOnlyMoves && phase === state.phase && undo === state.undo)
      for (const visitor of this.visitors) visitor.showTurn();
    else this.showRoom();
  }

  #inTurn<Value>(work: () => Promise<Value>): Promise<Value> {
    const done = this.#queue.then(work);
    this.#queue = done.catch(() => null);
    return done;
  }
}
