// Strips needless steps from a line of play, by replaying it without them under a fixed luck.

import { SCOTT_CELL } from "@parlor/core/adventure/internal";
import { isFinal, type PlayStatus } from "../search/machine.ts";

/** Whatever plays numbered moves, each in only one way. */
export interface Player {
  /** The row that it gives is only lent. */
  play(cells: Int32Array, move: number): Int32Array;
  status(cells: Int32Array): PlayStatus;
  /** By room, a shortest way there. */
  waysFrom(cells: Int32Array): ReadonlyMap<number, readonly number[]>;
}

export interface PlayedMoves {
  readonly moves: readonly number[];
  /** Before each move, and after the last. */
  readonly positions: readonly Int32Array[];
}

/** Replaces the moves from `start` up to `end`. */
interface Shortcut {
  readonly start: number;
  readonly end: number;
  readonly instead: readonly number[];
}

/** How many later visits to a room are tried as the end of a needless round trip. */
const MOST_RETURNS = 6;
/** Bounds the time spent on a line of thousands of moves. */
const MOST_TURNS_REPLAYED = 2_000_000;

const roomOf = (cells: Int32Array | undefined): number => cells?.[SCOTT_CELL.room] ?? -1;

/** It stops short if the game ends. */
export function playMoves(
  player: Player,
  start: Int32Array,
  moves: readonly number[],
): PlayedMoves {
  const positions = [start];
  let cells = start;
  for (const move of moves) {
    if (isFinal(player.status(cells))) break;
    cells = player.play(cells, move).slice();
    positions.push(cells);
  }
  return { moves: moves.slice(0, positions.length - 1), positions };
}

function shortcutsAt(player: Player, { positions }: PlayedMoves, start: number): Shortcut[] {
  const rooms = positions.map(roomOf);
  const returns = rooms.flatMap((room, end) => (end > start && room === rooms[start] ? end : []));
  const cuts: Shortcut[] = returns
    .slice(0, MOST_RETURNS)
    .map((end) => ({ start, end, instead: [] }));
  let arrival = start;
  while (arrival + 1 < rooms.length && rooms[arrival + 1] !== rooms[arrival]) arrival += 1;
  const cells = positions[start];
  if (!cells || arrival - start < 2) return cuts.reverse();
  const ways = player.waysFrom(cells);
  for (let end = start + 2; end <= arrival; end++) {
    const instead = ways.get(rooms[end] ?? 0);
    if (instead?.length && instead.length < end - start) cuts.push({ start, end, instead });
  }
  return cuts.reverse();
}

/** Gives a line, no longer than this one, whose last position is as good. */
export function shorten(
  player: Player,
  original: PlayedMoves,
  isGood: (cells: Int32Array, moves: readonly number[]) => boolean,
): PlayedMoves {
  let line = original;
  let replayed = 0;

  function survives({ start, end, instead }: Shortcut): boolean {
    let cells = line.positions[start] ?? new Int32Array();
    for (const [step, move] of [...instead, ...line.moves.slice(end)].entries()) {
      if (isFinal(player.status(cells))) break;
      cells = player.play(cells, move);
      replayed += 1;
      const old = step < instead.length ? cells : line.positions[end + step - instead.length + 1];
      // The rest was meant for other rooms.
      if (roomOf(cells) !== roomOf(old)) return false;
    }
    return isGood(cells.slice(), line.moves.toSpliced(start, end - start, ...instead));
  }

  for (let before = Number.POSITIVE_INFINITY; line.moves.length < before; ) {
    before = line.moves.length;
    for (let start = before - 1; start >= 0 && replayed < MOST_TURNS_REPLAYED; start--) {
      const cut = shortcutsAt(player, line, start).find(survives);
      const [first] = line.positions;
      if (!cut || !first) continue;
      line = playMoves(player, first, line.moves.toSpliced(start, cut.end - start, ...cut.instead));
    }
  }
  return line;
}
