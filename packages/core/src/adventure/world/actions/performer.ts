import { entry } from "../moment.ts";
import type { Turn } from "../turn.ts";
import type { Action, Deed } from "../world.ts";

/** Does something on the player's behalf, under all of its own rules. */
export type Imply = (turn: Turn, action: Action, thing: number) => void;

/** Another deed, to be done in this one's place. */
export interface Redirection {
  readonly action: Action;
  readonly first: number;
}

/** A verb's own behaviour. It says whether it worked, and if not, has said why. */
export type Performer = (turn: Turn, deed: Deed, imply: Imply) => boolean | Redirection;

export function did(turn: Turn, { verb, first, second }: Deed): true {
  turn.events?.push({ kind: "did", action: entry(turn.world.verbs, verb).action, first, second });
  return true;
}
