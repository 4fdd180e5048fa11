import { err, type Log, ok, type Result, type Vocabulary } from "@parlor/core";
import type { Beat, Box } from "@parlor/games";
import {
  type Answer,
  append,
  emptyLog,
  historyAfter,
  type QueryValues,
  type Request,
  type SeatClient,
  type Snapshot,
  type Update,
  type UpdateCause,
} from "@parlor/games/frontend";
import type { Moment, QueryAnswer, Reply, SentUpdate, Standing } from "../protocol.ts";

export interface GameLine<T extends Vocabulary> {
  request(moment: Moment, request: Request<T>): Promise<Reply<Answer<T>>>;
  query(name: keyof QueryValues<T>): Promise<Reply<QueryAnswer<T>>>;
}

/** No moment is this one, so a request that names it changes nothing. */
const PAST: Moment = { line: "", moveCount: 0 };

/** A game on a server, as the `SeatClient` that every screen takes. It outlasts a lost connection. */
export class RemoteGame<T extends Vocabulary> implements SeatClient<T> {
  readonly box: Box<T>;
  readonly seats: readonly T["seat"][];
  readonly key: string;
  readonly #line: GameLine<T>;
  readonly #listeners = new Set<(update: Update<T>) => void>();
  #snapshot: Snapshot<T>;
  #history: Log<Beat<T>>;
  #lineOfPlay: string;

  constructor(
    box: Box<T>,
    { key, line, seats, snapshot, beats }: Standing<T>,
    gameLine: GameLine<T>,
  ) {
    this.box = box;
    this.seats = seats;
    this.key = key;
    this.#line = gameLine;
    this.#lineOfPlay = line;
    this.#snapshot = { ...snapshot, seq: 0 };
    this.#history = beats.reduce(append, emptyLog<Beat<T>>());
  }

  readonly snapshot = (): Snapshot<T> => this.#snapshot;

  readonly history = (): Log<Beat<T>> => this.#history;

  readonly subscribe = (listener: (update: Update<T>) => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  readonly send = async (
    request: Request<T>,
    seq: number = this.#snapshot.seq,
  ): Promise<Answer<T>> => {
    const { moveCount, seq: latest } = this.#snapshot;
    const moment = seq === latest ? { line: this.#lineOfPlay, moveCount } : PAST;
    const reply = await this.#line.request(moment, request);
    return reply.ok ? reply.value : { kind: "refused", reason: reply.error.message };
  };

  async query<Name extends keyof QueryValues<T>>(
    name: Name,
  ): Promise<Result<QueryValues<T>[Name], string>> {
    const reply = await this.#line.query(name);
    return reply.ok ? ok(reply.value[name]) : err(reply.error.message);
  }

  follow(update: SentUpdate<T>): void {
    this.#lineOfPlay = update.line;
    this.#tell(update, update.snapshot, update.isOwn);
  }

  /** After a lost connection. Moves that were missed come as updates, as if they were being made. */
  resume({ line, snapshot, beats }: Standing<T>): void {
    const missed = snapshot.moveCount - this.#snapshot.moveCount;
    const isSameLine = line === this.#lineOfPlay && missed >= 0 && missed <= beats.length;
    this.#lineOfPlay = line;
    const hasChanged =
      JSON.stringify({ ...snapshot, seq: this.#snapshot.seq }) !== JSON.stringify(this.#snapshot);
    if (!isSameLine) this.#tell({ kind: "rewound", kept: 0, added: beats }, snapshot);
    else if (missed > 0) this.#replay(beats.slice(-missed), snapshot);
    else if (hasChanged) this.#tell({ kind: "asked" }, snapshot);
  }

  #replay(beats: readonly Beat<T>[], snapshot: Snapshot<T>): void {
    for (const beat of beats) {
      const moveCount = this.#snapshot.moveCount + 1;
      const scene = { ...snapshot.scene, view: beat.view, prompt: null, outcome: null };
      const isLast = moveCount === snapshot.moveCount;
      this.#tell({ kind: "played", beat }, isLast ? snapshot : { ...snapshot, moveCount, scene });
    }
  }

  /** Each server counts `seq` from nothing, so it is counted afresh here, where it only rises. */
  #tell(cause: UpdateCause<T>, sent: Snapshot<T>, isOwn = false): void {
    const snapshot = { ...sent, seq: this.#snapshot.seq + Number(cause.kind !== "trouble") };
    this.#snapshot = snapshot;
    this.#history = historyAfter(this.#history, cause);
    for (const listener of this.#listeners) listener({ ...cause, snapshot, isOwn });
  }
}
