import { unwrap } from "@parlor/core";
import { type Luck, SCOTT_CELL } from "@parlor/core/adventure/internal";
import {
  type GameDraft,
  writeGame,
} from "../../../../../parsers/src/adventure/scott/testing/write-game.ts";
import type { AdventureEvent } from "../../adventure.ts";
import { scottInterpreter } from "../interpreter.ts";

export type {
  ActionDraft,
  GameDraft,
} from "../../../../../parsers/src/adventure/scott/testing/write-game.ts";

const textOf = (events: readonly AdventureEvent[]) =>
  events.flatMap((event) => (event.kind === "told" ? [event.passage.text] : [])).join("\n");

/** Plays a game, given as a draft or as a file's text, by typed lines. */
export function play(game: GameDraft | string, chance: Luck = "never", seed = "seed") {
  const source = typeof game === "string" ? game : writeGame(game);
  const options = { format: "scott", name: "Test", source, chance } as const;
  let now = scottInterpreter.start(unwrap(scottInterpreter.read(source)), options, seed);
  const outcome = () => scottInterpreter.outcome(now.position)?.id ?? null;

  /** Types a line, which may be a chain, and gives the reply to its last command. */
  function type(line: string): string {
    const heard = scottInterpreter.hear(line, now.position, null);
    if (heard.kind !== "move") return heard.kind === "refused" ? heard.reason : heard.text;
    now = unwrap(scottInterpreter.apply(now.position, heard.move));
    return heard.rest === "" || outcome() ? textOf(now.events) : type(heard.rest);
  }

  return {
    opening: textOf(now.events),
    type,
    outcome,
    events: () => now.events,
    position: () => now.position,
    view: () => scottInterpreter.view(now.position),
    places: () => now.position.state.cells.slice(SCOTT_CELL.items),
    room: () => now.position.state.cells[SCOTT_CELL.room],
  };
}

/** Items of which only the lamp, item 9, is in play. */
export const withLamp = (place: number): GameDraft["items"] =>
  Array.from({ length: 10 }, (_, item) => (item === 9 ? ["Lamp/LAMP/", place] : ["", 0]));
