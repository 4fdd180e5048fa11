import type { Prompt } from "@parlor/core";
import type { Election, ElectionMove, ElectionView } from "@parlor/core/election";

/** What every panel that asks for a move is given. */
export interface TurnProps {
  readonly view: ElectionView;
  readonly prompt: Prompt<Election>;
  play(move: ElectionMove): void;
}

export const movesOffered = ({ offer }: Prompt<Election>): readonly ElectionMove[] =>
  offer.kind === "list" ? offer.moves : [];
