import { entry } from "../cells.ts";
import type { WorldTurn } from "../turn.ts";
import type { Action, Deed } from "../world.ts";

/** Does something on the player's behalf, under all of its own rules. */
export type ImplicitAction = (turn: WorldTurn, action: Action, thing: number) => void;

/** Another deed, to be done in this one's place. */
export interface Redirection {
  readonly action: Action;
  readonly first: number;
}

/** A verb's own behaviour. It says whether it worked, and if not, has said why. */
export type ActionHandler = (
  turn: WorldTurn,
  deed: Deed,
  imply: ImplicitAction,
) => boolean | Redirection;

export function did(turn: WorldTurn, { verb, first, second }: Deed): true {
  turn.events?.push({ kind: "did", action: entry(turn.world.verbs, verb).action, first, second });
  return true;
}
