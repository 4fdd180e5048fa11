import type { Prompt } from "@parlor/core";
import type {
  BoardView,
  BridgeMatch,
  MatchEvent,
  MatchMove,
  MatchView,
  WonTrick,
} from "@parlor/core/bridge";
import type { Others, Stage } from "@parlor/games/frontend";
import type { Hint } from "../../session/game-ui.ts";
import type { Preferences } from "../preferences.ts";

/** A board as it is being shown, which may be a few moves behind the game. */
export interface ShownBoard {
  /** It rises with every move and undo, so a half-made choice that names it cannot outlive its turn. */
  readonly seq: number;
  readonly view: MatchView;
  readonly board: BoardView;
  /** What has just happened. */
  readonly events: readonly MatchEvent[];
  readonly stage: Stage;
  /** `null` unless a person may move now. */
  readonly prompt: Prompt<BridgeMatch> | null;
  readonly question: string | null;
  readonly hint: Hint<BridgeMatch>;
  readonly others: Others;
}

export interface TableProps {
  readonly shown: ShownBoard;
  readonly preferences: Preferences;
  onMove(move: MatchMove): void;
}

/** The last pass stays in view for a moment before the cards take over. */
export const isAuctionShown = ({ view, board, events, stage }: ShownBoard): boolean =>
  !board.play ||
  view.conditions.practice.kind === "bidding" ||
  (stage === "held" && events.some(({ kind }) => kind === "contractReached"));

/** A trick that is complete and has yet to leave the table. */
export function wonTrickOf({ events, stage }: ShownBoard): WonTrick | null {
  const won = events.find((event) => event.kind === "trickWon");
  return won && stage !== "still" ? won.trick : null;
}

export const hintedMove = ({ hint }: ShownBoard): MatchMove | null =>
  hint && hint !== "thinking" ? hint.move : null;
