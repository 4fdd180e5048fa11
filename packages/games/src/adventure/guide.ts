import { budgetOfStates } from "@parlor/bots/adventure";
import { firstLost, Meter, type Solution } from "@parlor/bots/adventure/internal";
import { type Advice, type Bot, fromSave, replay, unwrap } from "@parlor/core";
import { DIRECTIONS } from "@parlor/core/adventure/internal";
import type { AdventureMove } from "@parlor/parsers/adventure/internal";
import type { Adventure } from "./adventure.ts";
import { searchAdapterFor } from "./check/choose-adapter.ts";
import { DryRun } from "./check/dry-run.ts";
import type { Command, SearchAdapter } from "./check/search-adapter.ts";
import { wordClaim } from "./check/wording.ts";
import { INTERPRETERS } from "./compiled.ts";
import { spellNumber } from "./counting.ts";
import { adventure } from "./game.ts";

/** A state takes time in proportion to its cells, so a vast world is allowed fewer of them. */
const CELLS_FOR_A_HINT = 200_000_000;

function solve(adapter: SearchAdapter, cells: readonly number[]): Solution<Command> {
  const states = Math.min(adapter.statesForAHint, CELLS_FOR_A_HINT / cells.length);
  return adapter.solve(cells, new Meter(budgetOfStates(states)));
}

/** Gives the next step of a win that it has searched for, or says how far back the game was lost. */
export function createGuide(): Bot<Adventure> {
  // Two searches a move apart may pick different wins, and lead a player back and forth for ever.
  let plan: { readonly moveCount: number; readonly commands: readonly Command[] } = {
    moveCount: 0,
    commands: [],
  };

  return {
    advise({ past, prompt }) {
      const idle = prompt.offer.moves.at(-1);
      if (!past || !idle)
        throw new Error("The guide needs the game so far, and a move to fall back on");
      const playthrough = unwrap(fromSave(adventure, past));
      const { format, position } = playthrough.state;
      const interpreter = INTERPRETERS[format];
      const adapter = searchAdapterFor(past.options);
      const tryOut = (commands: readonly Command[]): DryRun => {
        const dryRun = new DryRun(interpreter, adapter, position);
        dryRun.follow(commands);
        return dryRun;
      };

      const moveCount = past.moves.length;
      const kept = [
        plan.commands.slice(Math.max(0, moveCount - plan.moveCount)),
        plan.commands,
      ].find((commands) => tryOut(commands).hasWon);
      const solution: Solution<Command> = kept
        ? { kind: "found", commands: kept }
        : solve(adapter, interpreter.cells(position));
      if (solution.kind === "impossible") {
        const history = [...replay(playthrough)].map(({ state }) =>
          interpreter.cells(state.position),
        );
        const why = wordClaim(wordLoss(adapter, history), adapter.untried);
        return { move: idle, why, canWin: false };
      }
      plan = { moveCount, commands: solution.kind === "found" ? solution.commands : [] };
      return (
        adviseStep(tryOut(plan.commands).moves) ?? {
          move: idle,
          why: "I cannot see a way to win from here, though there may be one.",
        }
      );
    },
  };
}

function adviseStep(moves: readonly AdventureMove[]): Advice<Adventure> | null {
  const [move] = moves;
  if (!move) return null;
  const errand = moves.find(({ words }) => !DIRECTIONS.some((direction) => direction === words));
  const purpose =
    errand && errand !== move ? ` It is on the way to the next step: ${errand.words}.` : "";
  return { move, why: `Try "${move.words}".${purpose}`, canWin: true };
}

function wordLoss(adapter: SearchAdapter, history: readonly (readonly number[])[]): string {
  const { position, isExact } = firstLost(
    history.length,
    (at) => solve(adapter, history[at] ?? []).kind,
  );
  if (position === 0) return "This game cannot be won, even from its start.";
  const count = history.length - position;
  const moves = `${spellNumber(count)} ${count === 1 ? "move" : "moves"}`;
  return `This can no longer be won; undo ${isExact ? "" : "at least "}${moves}.`;
}
