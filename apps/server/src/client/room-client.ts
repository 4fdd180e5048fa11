import type { Save, Vocabulary } from "@parlor/core";
import type { Box } from "@parlor/games";
import type { SeatClient } from "@parlor/games/frontend";
import type {
  Acknowledge,
  Action,
  ChatLine,
  Entering,
  Refusal,
  Reply,
  RoomView,
  Standing,
} from "../protocol.ts";
import { refuse } from "../refusal.ts";
import { type GameLine, RemoteGame } from "./remote-game.ts";
import { type ClientSocket, connect, RETRY_MS, randomHex, refusalOfSize } from "./socket.ts";

export type Status =
  /** Before the first entry, and whenever the server is away. `reason` is the server's, if it gave one. */
  | { readonly kind: "connecting"; readonly reason: string | null }
  | { readonly kind: "in" }
  /** For good. A refusal of the kind `needsName` calls for a new client, with a name. */
  | { readonly kind: "out"; readonly refusal: Refusal };

export interface Visit<T extends Vocabulary> {
  readonly status: Status;
  /** Why what was last sent is waiting to be sent again, if it is. */
  readonly delay: string | null;
  /** As last heard, even while the server is away. */
  readonly room: RoomView | null;
  /** The seat that is to move. */
  readonly turn: string | null;
  readonly chat: readonly ChatLine[];
  /** `null` in the lobby. It is another object for each game, and for each seat that is taken. */
  readonly game: SeatClient<T> | null;
}

interface Pending {
  send(): void;
  abandon(reply: Reply<never>): void;
}

const CHAT_KEPT = 200;
const ID_BYTES = 8;

/** A token for `Entering`. Whoever has it is that person, so it is kept as a password would be. */
export const freshPersonToken = (): string => randomHex(24);

/** One person's stay in a room. It reconnects, and sends again whatever went unanswered. */
export class RoomClient<T extends Vocabulary = Vocabulary> {
  readonly #box: Box<T>;
  readonly #entering: Entering;
  readonly #socket: ClientSocket<T>;
  readonly #listeners = new Set<(visit: Visit<T>) => void>();
  readonly #pending = new Set<Pending>();
  /** Those that the server has no time for just now, and any that came after them. */
  readonly #held = new Set<Pending>();
  #release: ReturnType<typeof setTimeout> | undefined;
  #game: RemoteGame<T> | null = null;
  #retry: ReturnType<typeof setTimeout> | undefined;
  #visit: Visit<T> = {
    status: { kind: "connecting", reason: null },
    delay: null,
    room: null,
    turn: null,
    chat: [],
    game: null,
  };

  constructor(server: string, box: Box<T>, entering: Entering) {
    this.#box = box;
    this.#entering = entering;
    const socket = connect<T>(server);
    this.#socket = socket;
    socket.on("connect", () => this.#enter());
    socket.on("disconnect", () => {
      // The socket keeps what was sent on waking from sleep, and would deliver it before `enter`.
      socket.sendBuffer = [];
      this.#wait(null);
    });
    socket.on("connect_error", ({ message }) => {
      // Otherwise the socket tries again by itself.
      if (!socket.active) this.#wait(message, () => socket.connect());
    });
    socket.on("room", (room) => this.#change({ room }));
    socket.on("turn", (turn) => this.#change({ turn }));
    socket.on("chat", (lines) => this.#addChat(lines));
    socket.on("game", (standing) => this.#takeGame(standing));
    socket.on("update", (update) => this.#game?.follow(update));
    socket.on("closed", (message, kind) => this.#end({ kind, message }));
  }

  get visit(): Visit<T> {
    return this.#visit;
  }

  /** Returns a function that ends the subscription. A game's own updates come from its `SeatClient`. */
  subscribe(listener: (visit: Visit<T>) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** Resolves with the visit once it passes the test, or this person is out of the room. */
  until(test: (visit: Visit<T>) => unknown): Promise<Visit<T>> {
    return new Promise((resolve) => {
      const check = (visit: Visit<T>): void => {
        if (visit.status.kind !== "out" && !test(visit)) return;
        unsubscribe();
        resolve(visit);
      };
      const unsubscribe = this.subscribe(check);
      check(this.#visit);
    });
  }

  act(action: Action): Promise<Reply> {
    const message = { id: randomHex(ID_BYTES), action };
    return this.#ask(message, (acknowledge) => this.#socket.emit("act", message, acknowledge));
  }

  /** The latest game that was played to its end, as an ordinary save. */
  keep(): Promise<Reply<Save<T>>> {
    return this.#ask(null, (acknowledge) => this.#socket.emit("keep", null, acknowledge));
  }

  /** Leaves for now. The seat is kept for whoever comes back with the same token. */
  close(): void {
    this.#end({ kind: "refused", message: "You have left the room." });
  }

  #enter(): void {
    clearTimeout(this.#retry);
    this.#socket.emit("enter", this.#entering, (reply) => {
      if (reply.ok) {
        const unanswered = [...this.#pending];
        this.#change({ status: { kind: "in" } });
        for (const { send } of unanswered) send();
      } else if (!["unavailable", "tooSoon"].includes(reply.error.kind)) this.#end(reply.error);
      else this.#wait(reply.error.message, () => this.#socket.connected && this.#enter());
    });
  }

  #wait(reason: string | null, retry?: () => unknown): void {
    clearTimeout(this.#retry);
    if (this.#visit.status.kind === "out") return;
    this.#takeHeld();
    this.#change({ status: { kind: "connecting", reason }, delay: null });
    if (retry) this.#retry = setTimeout(retry, RETRY_MS);
  }

  #end(refusal: Refusal): void {
    if (this.#visit.status.kind === "out") return;
    this.#takeHeld();
    this.#change({ status: { kind: "out", refusal }, delay: null });
    clearTimeout(this.#retry);
    this.#socket.close();
    for (const { abandon } of this.#pending) abandon(refuse(refusal.message, refusal.kind));
  }

  #ask<Value>(
    message: unknown,
    emit: (acknowledge: Acknowledge<Value>) => void,
  ): Promise<Reply<Value>> {
    return new Promise((resolve) => {
      const { status } = this.#visit;
      const refusal =
        status.kind === "out" ? refuse(status.refusal.message) : refusalOfSize(message);
      if (refusal) return resolve(refusal);
      const settle = (reply: Reply<Value>): void => {
        this.#pending.delete(pending);
        if (this.#visit.delay && this.#held.size === 0) this.#change({ delay: null });
        resolve(reply);
      };
      const hear = (reply: Reply<Value>): void =>
        !reply.ok && reply.error.kind === "tooSoon"
          ? this.#hold(pending, reply.error.message)
          : settle(reply);
      const pending: Pending = { send: () => emit(hear), abandon: settle };
      this.#pending.add(pending);
      if (this.#held.size > 0) this.#held.add(pending);
      else if (status.kind === "in") pending.send();
    });
  }

  #hold(pending: Pending, reason: string): void {
    this.#held.add(pending);
    this.#release ??= setTimeout(() => {
      for (const { send } of this.#takeHeld()) send();
    }, RETRY_MS);
    const delay = `${reason} Waiting a few seconds…`;
    if (delay !== this.#visit.delay) this.#change({ delay });
  }

  /** In the order in which they were first sent. */
  #takeHeld(): Pending[] {
    const held = [...this.#pending].filter((pending) => this.#held.has(pending));
    this.#held.clear();
    clearTimeout(this.#release);
    this.#release = undefined;
    return held;
  }

  #takeGame(standing: Standing<T> | null): void {
    if (standing && standing.key === this.#game?.key) this.#game.resume(standing);
    else this.#replaceGame(standing);
  }

  #replaceGame(standing: Standing<T> | null): void {
    const line: GameLine<T> = {
      request: (moment, request) => {
        const message = { id: randomHex(ID_BYTES), moment, request };
        return this.#ask(message, (acknowledge) =>
          this.#socket.emit("request", message, acknowledge),
        );
      },
      query: (name) =>
        this.#ask(name, (acknowledge) => this.#socket.emit("query", name, acknowledge)),
    };
    // A remark is about a move of the game that has gone.
    const chat = this.#game ? this.#visit.chat.filter(({ about }) => !about) : this.#visit.chat;
    this.#game = standing && new RemoteGame(this.#box, standing, line);
    this.#change({ game: this.#game, chat });
  }

  #addChat(lines: readonly ChatLine[]): void {
    const byId = new Map([...this.#visit.chat, ...lines].map((line) => [line.id, line]));
    this.#change({ chat: [...byId.values()].sort((a, b) => a.id - b.id).slice(-CHAT_KEPT) });
  }

  #change(news: Partial<Visit<T>>): void {
    this.#visit = { ...this.#visit, ...news };
    for (const listener of this.#listeners) listener(this.#visit);
  }
}
