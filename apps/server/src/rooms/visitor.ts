import { entriesOf, type Vocabulary } from "@parlor/core";
import { type Names, type Permissions, sliceOf, type Update } from "@parlor/games/frontend";
import type { LoggedGame, Member, Viewer } from "@parlor/games/host";
import { namesIn } from "../names.ts";
import type { Moment, Refusal, RoomView, ServerEvents } from "../protocol.ts";
import type { Person, RoomState } from "./state.ts";
import { chatFor, permissionsFor, viewerFor } from "./views.ts";

/** One connection's way out. */
export interface Outlet {
  emit<Name extends keyof ServerEvents>(
    name: Name,
    ...args: Parameters<ServerEvents[Name]>
  ): unknown;
}

interface Place {
  readonly key: string;
  readonly game: LoggedGame;
  readonly member: Member<Vocabulary>;
}

/** One connection in a room. It remembers what it has been sent, and is sent only what is new. */
export class Visitor {
  readonly person: Person;
  names: Names = {};
  readonly #state: RoomState;
  readonly #outlet: Outlet;
  /** `undefined` until it has been told whether there is a game. */
  #place: Place | null | undefined;
  #room = "";
  #turn: string | null | undefined;
  #latestChat = 0;

  constructor(state: RoomState, person: Person, outlet: Outlet) {
    this.#state = state;
    this.person = person;
    this.#outlet = outlet;
  }

  get member(): Member<Vocabulary> | undefined {
    return this.#place?.member;
  }

  isAt({ line, moveCount }: Moment): boolean {
    return line === this.#line && moveCount === this.member?.snapshot.moveCount;
  }

  show(room: RoomView): void {
    const text = JSON.stringify(room);
    if (text !== this.#room) this.#outlet.emit("room", room);
    this.#room = text;
    this.names = namesIn(room);
    const lines = chatFor(this.#state, this.person, this.#latestChat);
    if (lines.length > 0) this.#outlet.emit("chat", lines);
    this.#latestChat = lines.at(-1)?.id ?? this.#latestChat;
    this.#takePlace();
    this.showTurn();
  }

  showTurn(): void {
    const { turn } = this.#state;
    if (turn !== this.#turn) this.#outlet.emit("turn", turn);
    this.#turn = turn;
  }

  /** With a reason, the client is told that it is out for good. */
  leave(reason?: Refusal): void {
    this.#place?.game.leave(this.#place.member);
    this.#place = null;
    if (reason) this.#outlet.emit("closed", reason.message, reason.kind);
  }

  get #line(): string {
    return `${this.#state.gamesStarted}.${this.#place?.game.rewinds}`;
  }

  #takePlace(): void {
    const { game, gamesStarted } = this.#state;
    const viewer = viewerFor(this.#state, this.person);
    const key = JSON.stringify([gamesStarted, viewer]);
    const can = permissionsFor(this.#state, this.person);
    if (game && key === this.#place?.key) this.#place.member.permit(can);
    else if (game) this.#join(game, key, viewer, can);
    else if (this.#place !== null) {
      this.leave();
      this.#outlet.emit("game", null);
    }
  }

  #join(game: LoggedGame, key: string, viewer: Viewer<Vocabulary>, can: Permissions): void {
    this.leave();
    const member = game.join(viewer, can);
    member.listeners.add((update) => this.#pass(update));
    this.#place = { key, game, member };
    const history = member.takeHistory();
    const recent = this.#state.box.online?.recentBeats;
    const beats = recent ? sliceOf(history, history.length - recent) : entriesOf(history);
    const { snapshot, access } = member;
    this.#outlet.emit("game", { key, line: this.#line, seats: access.plays, snapshot, beats });
  }

  #pass(update: Update<Vocabulary>): void {
    const recent = this.#state.box.online?.recentBeats;
    const cut = recent && update.kind === "rewound" && { added: update.added.slice(-recent) };
    this.#outlet.emit("update", { ...update, ...cut, line: this.#line });
  }
}
