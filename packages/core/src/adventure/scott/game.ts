import {
  type Chance,
  err,
  type Game,
  ok,
  pickUp,
  type Step,
  seeded,
  type Vocabulary,
} from "../../engine/index.ts";
import { type Luck, rollFor } from "../luck.ts";
import type { AdventureResult } from "../result.ts";
import {
  isOver,
  roomOf,
  scottItemsAt,
  scottResult,
  scottSight,
  scottStored,
  startingScottCells,
} from "./cells.ts";
import { isScottDirection, SCOTT_NO_NOUN, SCOTT_VERB, type ScottCommand } from "./command.ts";
import type { ScottEvent, ScottSight } from "./event.ts";
import type { ScottPlay } from "./play.ts";
import { SCOTT_PLACE, type ScottLexicon, type ScottTables } from "./tables.ts";
import { playScottOpening, playScottTurn } from "./turn.ts";

export interface ScottOptions {
  readonly tables: ScottTables;
  readonly luck: Luck;
}

export interface ScottState extends ScottOptions {
  readonly cells: readonly number[];
  readonly chance: Chance;
  readonly turns: number;
}

export interface ScottView {
  readonly sight: ScottSight;
  readonly carried: readonly number[];
  readonly stored: number;
  readonly turns: number;
}

/** The types of a Scott Adams game, whose moves and events speak in its file's ordinals. */
export interface Scott extends Vocabulary {
  readonly options: ScottOptions;
  readonly seat: "player";
  readonly move: ScottCommand;
  readonly event: ScottEvent;
  readonly refusal: { readonly kind: "noSuchVerb" | "noSuchNoun" };
  readonly view: ScottView;
  readonly outcome: { readonly id: AdventureResult };
}

/** Lets the rules loose on a copy of the cells. */
function advance(state: ScottState, rules: (play: ScottPlay) => void): Step<Scott, ScottState> {
  const dice = pickUp(state.chance);
  const cells = [...state.cells];
  const events: ScottEvent[] = [];
  rules({ tables: state.tables, cells, roll: rollFor(state.luck, dice), events });
  return { state: { ...state, cells, chance: dice.putDown() }, events };
}

const isListed = (lexicon: ScottLexicon, ordinal: number): boolean =>
  ordinal > 0 && lexicon.words[ordinal] !== undefined;

const go = (noun: number): ScottCommand => ({
  kind: "scott",
  verb: SCOTT_VERB.go,
  noun,
  typed: "",
});

/** The exits; or where there are none, a bare GO, which lets a turn pass. */
function someMoves({ tables, cells }: ScottState): ScottCommand[] {
  const exits = tables.rooms[roomOf(cells)]?.exits ?? [];
  const moves = exits.flatMap((to, exit) => (to === 0 ? [] : [go(exit + 1)]));
  return moves.length > 0 ? moves : [go(SCOTT_NO_NOUN)];
}

/** The rules of a Scott Adams game. Moves and events hold ordinals in its tables, not prose. */
export const scott: Game<Scott, ScottState> = {
  id: "scott",
  rulesVersion: 1,
  start({ tables, luck }, seed) {
    const cells = startingScottCells(tables);
    return advance({ tables, luck, cells, chance: seeded(seed), turns: 0 }, playScottOpening);
  },
  prompt(state) {
    if (isOver(state.cells)) return null;
    return { id: "command", seat: "player", offer: { kind: "text", moves: someMoves(state) } };
  },
  apply(state, command) {
    const { verbs, nouns } = state.tables;
    const { verb, noun } = command;
    if (verb !== SCOTT_VERB.go && !isListed(verbs, verb)) return err({ kind: "noSuchVerb" });
    if (noun !== SCOTT_NO_NOUN && !isScottDirection(noun) && !isListed(nouns, noun)) {
      return err({ kind: "noSuchNoun" });
    }
    const counted = { ...state, turns: state.turns + 1 };
    return ok(advance(counted, (play) => playScottTurn(play, command)));
  },
  view: ({ tables, cells, turns }) => ({
    sight: scottSight(cells),
    carried: scottItemsAt(cells, SCOTT_PLACE.carried),
    stored: scottStored(tables, cells),
    turns,
  }),
  outcome({ cells }) {
    const id = scottResult(cells);
    return id === null ? null : { id };
  },
};
