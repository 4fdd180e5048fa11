import { err, ok, type Playthrough, type Result, toSave, type Vocabulary } from "@parlor/core";
import { match } from "ts-pattern";
import { autosave, type Store } from "./autosave.ts";
import { BotCrash, type BotHost, BotRunner } from "./bot-runner.ts";
import type { Box, QueryValues, Think } from "./box.ts";
import type { Answer, Request, SeatClient, Trouble } from "./client.ts";
import { attempt, recap, respond } from "./conversation.ts";
import { GuardedTable, NOT_ALLOWED } from "./guarded-table.ts";
import { Member } from "./member.ts";
import { type Reply, refused, told } from "./reply.ts";
import { type Change, Table } from "./table.ts";
import { accessOf, type Policy, type Viewer } from "./viewer.ts";

export interface RoomSettings<T extends Vocabulary> {
  /** Without it, bots think on this thread. */
  readonly bots?: BotHost;
  readonly policy?: Policy<T>;
}

/** Only a request for advice waits for a bot. Any other error is a bug. */
function noHint(error: unknown): string {
  if (error instanceof BotCrash) return `There is no hint: ${error.message}.`;
  throw error;
}

/** Owns one game, with its bots, its store and its policy. Screens reach it only by joining. */
export class Room<T extends Vocabulary = Vocabulary> {
  readonly #table: Table<T>;
  readonly #runner: BotRunner<T> | null;
  readonly #think: Think<T>;
  readonly #policy: Policy<T> | undefined;
  readonly #members = new Set<Member<T>>();
  #trouble: Trouble = { bots: null, unsaved: null };
  /** Whose request is changing the table at this moment. */
  #actor: Member<T> | null = null;
  #save = async (): Promise<void> => {};

  constructor(box: Box<T>, playthrough: Playthrough<T>, { bots, policy }: RoomSettings<T> = {}) {
    const runner = bots && new BotRunner(box, bots, (isSlow) => this.#reportSlow(isSlow));
    this.#runner = runner ?? null;
    this.#think = async (decision) => runner?.think(decision) ?? box.bot.advise(decision);
    this.#policy = policy;
    this.#table = new Table(box, playthrough, this.#think);
    this.#table.watch((change) => this.#follow(change));
  }

  /** For the room's owner, to store. It is no business of a screen's. */
  get playthrough(): Playthrough<T> {
    return this.#table.playthrough;
  }

  /** The bots begin when the first viewer joins. */
  join(viewer: Viewer<T> = { kind: "player" }): SeatClient<T> {
    const access = accessOf(this.#table, viewer, this.#policy);
    const member = new Member(this.#table, access, this.#trouble);
    this.#members.add(member);
    if (this.#members.size === 1) this.#runBots();
    return {
      box: this.#table.box,
      seats: access.plays,
      snapshot: () => member.snapshot,
      history: () => member.history(),
      subscribe(listener) {
        member.listeners.add(listener);
        return () => member.listeners.delete(listener);
      },
      send: (request, seq = member.snapshot.seq) => this.#answer(member, request, seq),
      query: (name) => this.#query(member, name),
    };
  }

  /** Writes the game to the store now, and after every change. */
  saveTo(store: Store<T>): void {
    this.#save = autosave(
      store,
      () => this.playthrough,
      (unsaved) => this.#report({ unsaved }),
    );
    void this.#save();
  }

  /** Waits for the store to catch up with the game. Gives the reason if it could not. */
  async saved(): Promise<string | null> {
    await this.#save();
    return this.#trouble.unsaved;
  }

  close(): void {
    this.#members.clear();
    this.#runner?.close();
  }

  async #answer(member: Member<T>, request: Request<T>, seq: number): Promise<Answer<T>> {
    const table = this.#guard(member, seq);
    const reply = await match<Request<T>, Promise<Reply>>(request)
      .with({ kind: "move" }, ({ move }) => attempt(table, move))
      .with({ kind: "line" }, ({ line, clock }) => respond(table, line, clock))
      .with({ kind: "undo" }, { kind: "redo" }, { kind: "hint" }, ({ kind }) =>
        respond(table, `/${kind}`),
      )
      .with({ kind: "export" }, async () => ({ kind: "save", file: null }))
      .with({ kind: "recap" }, async () => recap(table, member.access.sees))
      .with({ kind: "retry" }, async () => this.#retry())
      .exhaustive()
      .catch((error) => refused(noHint(error)));
    if (table.denial) return refused(table.denial);
    if (reply.kind !== "save") return table.advice ? { ...reply, advice: table.advice } : reply;
    if (!member.access.can.export) return refused(NOT_ALLOWED.export);
    return { ...reply, save: toSave(this.playthrough) };
  }

  async #query<Name extends keyof QueryValues<T>>(
    member: Member<T>,
    name: Name,
  ): Promise<Result<QueryValues<T>[Name], string>> {
    const { queries } = this.#table.box;
    const query = queries && Object.hasOwn(queries, name) ? queries[name] : null;
    if (!query) return err(`This game has no query called ${String(name)}.`);
    if (query.isHint && !member.access.can.hint) return err(NOT_ALLOWED.hint);
    if (query.isExport && !member.access.can.export) return err(NOT_ALLOWED.export);
    try {
      return ok(await query.answer(this.#guard(member, null), this.#think));
    } catch (error) {
      return err(noHint(error));
    }
  }

  /** With no `seq`, the table can only be read. */
  #guard(member: Member<T>, seq: number | null): GuardedTable<T> {
    return new GuardedTable(this.#table, member.access, seq !== member.snapshot.seq, (change) => {
      const before = this.playthrough;
      this.#actor = member;
      try {
        return change();
      } finally {
        this.#actor = null;
        if (this.playthrough !== before) this.#runBots();
      }
    });
  }

  #runBots(): void {
    if (this.#trouble.bots === "crashed") this.#report({ bots: null });
    this.#table.settle().catch((error: unknown) => {
      if (!(error instanceof BotCrash)) throw error;
      const { prompt, outcome } = this.#table.scene();
      if (!prompt && !outcome) this.#report({ bots: "crashed" });
    });
  }

  #retry(): Reply {
    if (this.#trouble.bots === "slow") this.#runner?.restart();
    else if (this.#trouble.bots === "crashed") this.#runBots();
    return told([]);
  }

  #follow(change: Change<T>): void {
    void this.#save();
    for (const member of this.#members) member.follow(change, member === this.#actor);
  }

  /** Work on a hint or a query says nothing of a crash, which lasts until the bots are run again. */
  #reportSlow(isSlow: boolean): void {
    if (this.#trouble.bots !== "crashed") this.#report({ bots: isSlow ? "slow" : null });
  }

  #report(news: Partial<Trouble>): void {
    const before = this.#trouble;
    const trouble = { ...before, ...news };
    if (trouble.bots === before.bots && trouble.unsaved === before.unsaved) return;
    this.#trouble = trouble;
    for (const member of this.#members) member.report(trouble);
  }
}
