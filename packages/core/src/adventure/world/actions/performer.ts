import { entry } from "../moment.ts";
import type { Turn } from "../turn.ts";
import type { Action, Deed } from "../world.ts";

/** What an action may ask of the turn that it is part of. */
export interface Steps {
  /** Does something on the player's behalf, under all of its own rules. */
  imply(turn: Turn, action: Action, thing: number): void;
  /** Does another deed in this one's place. */
  redirect(turn: Turn, action: Action, first: number): void;
}

/** A verb's own behaviour. It says whether it worked, and if not, has said why. */
export type Performer = (turn: Turn, deed: Deed, steps: Steps) => boolean;

export function did(turn: Turn, { verb, first, second }: Deed): true {
  turn.events?.push({ kind: "did", action: entry(turn.world.verbs, verb).action, first, second });
  return true;
}
