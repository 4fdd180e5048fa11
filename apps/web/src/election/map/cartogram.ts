import { STATE_CODES, STATES, type StateCode } from "@parlor/core/election";
import { byState } from "@parlor/games/election/frontend";
import { HEIGHT, MIDDLES, WIDTH } from "./places.ts";

export interface Square {
  x: number;
  y: number;
  readonly side: number;
}

/** Any bigger, and the eastern states jam between the top of the frame and the bottom. */
const SIDE_OF_ONE_ELECTOR = 22;
const GAP = 4;
const ROUNDS = 400;
/** How hard a square is drawn home in the first round. It fades to nothing half way through. */
const PULL = 0.1;

const clamp = (value: number, margin: number, size: number): number =>
  Math.min(Math.max(value, margin), size - margin);

/** Parts two squares that overlap, by the shorter way. */
function pushApart(a: Square, b: Square): void {
  const reach = (a.side + b.side) / 2 + GAP;
  const axis = Math.abs(a.x - b.x) > Math.abs(a.y - b.y) ? "x" : "y";
  const overlap = reach - Math.abs(a[axis] - b[axis]);
  if (overlap <= 0) return;
  const push = (a[axis] < b[axis] ? overlap : -overlap) / 2;
  a[axis] -= push;
  b[axis] += push;
}

function layOut(): Readonly<Record<StateCode, Square>> {
  const squares = byState((code): Square => {
    const [x, y] = MIDDLES[code];
    return { x, y, side: SIDE_OF_ONE_ELECTOR * Math.sqrt(STATES[code].electors) };
  });
  for (let round = 0; round < ROUNDS; round++) {
    const pull = PULL * Math.max(0, 1 - (2 * round) / ROUNDS);
    for (const [place, code] of STATE_CODES.entries()) {
      const square = squares[code];
      const [x, y] = MIDDLES[code];
      square.x = clamp(square.x + (x - square.x) * pull, square.side / 2 + GAP, WIDTH);
      square.y = clamp(square.y + (y - square.y) * pull, square.side / 2 + GAP, HEIGHT);
      for (const other of STATE_CODES.slice(0, place)) pushApart(square, squares[other]);
    }
  }
  return squares;
}

/** Each state as a square whose area is its electors, as near its real place as there is room. */
export const SQUARES: Readonly<Record<StateCode, Readonly<Square>>> = layOut();
