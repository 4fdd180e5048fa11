// The checker's answers worked out the slow way: every line typed in every state, nothing left out.

import { unwrap } from "@parlor/core";
import type { ScottTables } from "@parlor/core/adventure";
import {
  type Luck,
  playScottOpening,
  playScottTurn,
  SCOTT_CELL,
  type ScottCommand,
  type ScottPlay,
  scottResult,
  startingScottCells,
} from "@parlor/core/adventure/internal";
import { parseScottLine } from "../../../../../parsers/src/adventure/scott/command.ts";
import { scottLine } from "../../../../../parsers/src/adventure/scott/line.ts";

/** Each row that a turn can leave. Being told the winning message ends the game as won. */
function outcomes(game: Game, before: number[], turn: (play: ScottPlay) => void): number[][] {
  const rows: number[][] = [];
  const scripts: boolean[][] = [[]];
  for (const script of scripts) {
    const cells = [...before];
    const rolled: boolean[] = [];
    let isTold = false;
    const roll = () => {
      if (game.luck !== "random") return game.luck === "always";
      if (rolled.length >= script.length) scripts.push([...rolled, true]);
      rolled.push(script[rolled.length] ?? false);
      return rolled.at(-1) === true;
    };
    const observer = {
      fired: (action: number) => game.fired?.add(action),
      said: (message: number) => {
        isTold ||= game.messages.includes(message);
      },
    };
    turn({ tables: game.tables, cells, roll, observer });
    rows.push(isTold ? cells.with(SCOTT_CELL.result, 1) : cells);
  }
  return rows;
}

export interface Game {
  tables: ScottTables;
  luck: Luck;
  messages: readonly number[];
  fired?: Set<number>;
}

const openings = (game: Game) => outcomes(game, startingScottCells(game.tables), playScottOpening);

const after = (game: Game, cells: number[], command: ScottCommand) =>
  scottResult(cells) ? [] : outcomes(game, cells, (play) => playScottTurn(play, command));

/** Rows without repeats. Most lines change nothing, and comparing is far quicker than making a key. */
function keyed(rows: number[][]): Map<string, number[]> {
  const repeatsLast = (row: number[], at: number) =>
    at > 0 && row.every((value, cell) => value === rows[at - 1]?.[cell]);
  return new Map(rows.filter((row, at) => !repeatsLast(row, at)).map((row) => [`${row}`, row]));
}

/** Where commands can lead once they have been written out and read back by the parser. */
export function replay(game: Game, commands: readonly ScottCommand[], from = openings(game)) {
  return commands.reduce((rows, command) => {
    const typed = unwrap(parseScottLine(scottLine(game.tables, command), game.tables)).command;
    return [...keyed(rows.flatMap((cells) => after(game, cells, typed))).values()];
  }, from);
}

export const isWon = (cells: number[]) => scottResult(cells) === "won";

export function plainSearch(rules: Game, lines: readonly string[]) {
  const game = { ...rules, fired: new Set<number>() };
  const commands = lines.map((line) => unwrap(parseScottLine(line, game.tables)).command);
  const rows = new Map(openings(game).map((cells) => [`${cells}`, cells]));
  const starts = [...rows.keys()];
  const edges = new Map<string, string[]>();
  for (const [key, cells] of rows) {
    const nexts = keyed(commands.flatMap((command) => after(game, cells, command)));
    for (const [nextKey, next] of nexts) rows.set(nextKey, next);
    edges.set(key, [...nexts.keys()]);
  }
  const leadsInto = (set: Set<string>) => (key: string) => edges.get(key)?.some((k) => set.has(k));
  const keysWhere = (test: (cells: number[]) => boolean) =>
    [...rows].filter(([, cells]) => test(cells)).map(([key]) => key);

  const hopeful = new Set(keysWhere(isWon));
  for (let size = -1; size < hopeful.size; ) {
    size = hopeful.size;
    for (const key of [...rows.keys()].filter(leadsInto(hopeful))) hopeful.add(key);
  }
  const playing = keysWhere((cells) => !scottResult(cells) && cells[SCOTT_CELL.dead] === 0);
  let stuck = new Set(playing.filter((key) => !hopeful.has(key)));
  for (let turn = 0; turn < 10; turn++) stuck = new Set([...stuck].filter(leadsInto(stuck)));
  const canBeWon = starts.some((key) => hopeful.has(key));
  return { rows: [...rows.values()], hopeful, stuck, canBeWon, fired: game.fired };
}
