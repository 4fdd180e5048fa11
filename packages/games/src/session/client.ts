import type { Advice, Log, Result, Save, Vocabulary } from "@parlor/core";
import type { Clock } from "@parlor/parsers";
import type { Beat, Seats } from "./beat.ts";
import type { Box, QueryValues } from "./box.ts";
import type { Reply } from "./reply.ts";
import type { Scene } from "./scene.ts";

// All that passes between a room and a screen. It is JSON, and each viewer gets their own.

/** What a viewer may do besides making their own moves. */
export interface Permissions {
  readonly undo: boolean;
  readonly hint: boolean;
  /** The seed, like a save, gives away every hidden card. */
  readonly seeSeed: boolean;
  readonly export: boolean;
}

/** What is wrong with the room, as opposed to a request. */
export interface Trouble {
  readonly bots: "slow" | "crashed" | null;
  /** Why the latest moves are not stored. */
  readonly unsaved: string | null;
}

export interface Snapshot<T extends Vocabulary> {
  /** Rises with every change that this viewer is told of, an undo included. */
  readonly seq: number;
  /** Of the moves in this viewer's history. */
  readonly moveCount: number;
  readonly scene: Scene<T>;
  readonly can: Permissions;
  readonly seed: string | null;
  readonly trouble: Trouble;
}

export type UpdateCause<T extends Vocabulary> =
  | { readonly kind: "played"; readonly beat: Beat<T> }
  /** History keeps its first `kept` beats, and goes on with `added`. */
  | { readonly kind: "rewound"; readonly kept: number; readonly added: readonly Beat<T>[] }
  /** What the viewer is asked has changed, with no move to show for it. */
  | { readonly kind: "asked" }
  | { readonly kind: "trouble" };

export type Update<T extends Vocabulary> = UpdateCause<T> & {
  readonly snapshot: Snapshot<T>;
  /** This client's own request brought it about, and that request's answer will tell of it. */
  readonly isOwn: boolean;
};

export type Request<T extends Vocabulary> =
  | { readonly kind: "move"; readonly move: T["move"] }
  | { readonly kind: "line"; readonly line: string; readonly clock?: Clock }
  /** `recap` says where things stand, and `retry` sets slow or crashed bots thinking afresh. */
  | { readonly kind: "undo" | "redo" | "hint" | "export" | "recap" | "retry" };

export type Answer<T extends Vocabulary> = Reply & {
  /** With a hint, for a screen that points at the move. */
  readonly advice?: Advice<T>;
  /** With a reply of the kind `save`. */
  readonly save?: Save<T>;
};

/** All that a screen may hold. */
export interface SeatClient<T extends Vocabulary = Vocabulary> {
  /** For its wording. */
  readonly box: Box<T>;
  readonly seats: Seats<T>;
  snapshot(): Snapshot<T>;
  /** The game's opening, and then a beat for each move. */
  history(): Log<Beat<T>>;
  /** Returns a function that ends the subscription. */
  subscribe(listener: (update: Update<T>) => void): () => void;
  /**
   * Resolves on acceptance; others' moves follow as updates. The request answers the snapshot with
   * this `seq`, the latest by default, and changes nothing if the game has moved on from there.
   */
  send(request: Request<T>, seq?: number): Promise<Answer<T>>;
  query<Name extends keyof QueryValues<T>>(
    name: Name,
  ): Promise<Result<QueryValues<T>[Name], string>>;
}

/** Whether it is someone else's turn, be it a bot's or that of a person at another screen. */
export const isWaiting = <T extends Vocabulary>({ prompt, outcome }: Scene<T>): boolean =>
  prompt === null && outcome === null;
