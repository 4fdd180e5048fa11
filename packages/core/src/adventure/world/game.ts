import {
  type Chance,
  err,
  type Game,
  ok,
  pickUp,
  seeded,
  type Vocabulary,
} from "../../engine/index.ts";
import { DIRECTIONS } from "../direction.ts";
import { type Luck, type Roll, rollFor } from "../luck.ts";
import type { AdventureResult } from "../result.ts";
import { cellAt, entry, hasEnded, type Moment, scoreOf } from "./cells.ts";
import type { WorldCommand } from "./command.ts";
import { isDark, scopeOf } from "./conditions.ts";
import type { WorldEvent } from "./events.ts";
import { verbFor } from "./perform.ts";
import { isWithinReach, playCommand } from "./play-turn.ts";
import { describe, say, type WorldTurn } from "./turn.ts";
import { exitsInView } from "./visibility.ts";
import { ENDING_CELL, NONE, ROOM_CELL, type Slot, type Verb, type World } from "./world.ts";

export interface WorldState extends Moment {
  readonly cells: readonly number[];
  readonly luck: Luck;
  readonly chance: Chance;
  readonly turns: number;
}

export interface WorldView {
  readonly room: number;
  readonly isDark: boolean;
  readonly exits: readonly number[];
  readonly scope: readonly number[];
  readonly score: number;
  readonly turns: number;
}

/** The types of a game in a compiled world, whose moves and events speak in its ordinals. */
export interface WorldPlay extends Vocabulary {
  readonly options: { readonly world: World; readonly luck: Luck };
  readonly seat: "player";
  readonly move: WorldCommand;
  readonly event: WorldEvent;
  /** What the world itself refuses is no refusal: it is told as events, and takes the turn. */
  readonly refusal: { readonly kind: "malformed" | "outOfReach" };
  readonly view: WorldView;
  readonly outcome: { readonly id: AdventureResult; readonly ending: number };
}

interface TurnWithEvents extends WorldTurn {
  readonly cells: number[];
  readonly events: WorldEvent[];
}

function turnFrom(moment: WorldState, roll: Roll): TurnWithEvents {
  const { world, cells } = moment;
  return { world, cells: [...cells], roll, events: [], freshCells: [], seemsDark: isDark(moment) };
}

function isWellFormed(world: World, { verb, firsts, second, isList }: WorldCommand): boolean {
  const known = world.verbs[verb];
  if (!known || (isList && (known.first !== "thing" || firsts.length === 0))) return false;
  const tables = { thing: world.things, direction: DIRECTIONS, subject: world.subjects };
  const fills = (slot: Slot, ordinal: number): boolean => {
    const kind = known[slot];
    if (ordinal === NONE) return kind === "subject" || mayOmit(known, slot);
    return kind !== null && tables[kind][ordinal] !== undefined;
  };
  const areFirstsRight =
    firsts.length === 0
      ? fills("first", NONE)
      : firsts.every((first) => first !== NONE && fills("first", first));
  const mostFirsts = known.first === "thing" ? world.things.length : 1;
  return firsts.length <= mostFirsts && areFirstsRight && fills("second", second);
}

export const mayOmit = (verb: Verb, slot: Slot): boolean =>
  verb.phrases.some((phrase) => !phrase.includes(slot));

export const commandOf = (
  verb: number,
  first: number = NONE,
  second: number = NONE,
): WorldCommand => ({
  kind: "world",
  verb,
  firsts: first === NONE ? [] : [first],
  second,
  isList: false,
});

/** The rules of any compiled world. */
export const worldGame: Game<WorldPlay, WorldState> = {
  id: "world",
  rulesVersion: 1,

  start({ world, luck }, seed) {
    const state = { world, cells: world.cells, luck, chance: seeded(seed), turns: 0 };
    const turn = turnFrom(state, () => false);
    say(turn, world.intro);
    describe(turn);
    return { state, events: turn.events };
  },

  prompt(state) {
    if (hasEnded(state)) return null;
    const go = verbFor(state.world, "go");
    const walks = exitsInView(state).map((direction) => commandOf(go, direction));
    const moves = [...walks, commandOf(verbFor(state.world, "look"))];
    return { id: "command", seat: "player", offer: { kind: "text", moves } };
  },

  apply(state, command) {
    if (!isWellFormed(state.world, command)) return err({ kind: "malformed" });
    const dice = pickUp(state.chance);
    const turn = turnFrom(state, rollFor(state.luck, dice));
    const { verb, firsts, second } = command;
    if (![NONE, ...firsts].every((first) => isWithinReach(turn, { verb, first, second }))) {
      return err({ kind: "outOfReach" });
    }
    const turns = state.turns + playCommand(turn, command);
    const next = { ...state, cells: turn.cells, chance: dice.putDown(), turns };
    return ok({ state: next, events: turn.events });
  },

  view: (state) => ({
    room: cellAt(state, ROOM_CELL),
    isDark: isDark(state),
    exits: exitsInView(state),
    scope: scopeOf(state),
    score: scoreOf(state),
    turns: state.turns,
  }),

  outcome(state) {
    const ending = cellAt(state, ENDING_CELL);
    return ending === NONE ? null : { id: entry(state.world.endings, ending).result, ending };
  },
};
