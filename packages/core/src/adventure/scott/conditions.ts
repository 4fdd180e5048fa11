import { countCarried, isPresent, isSet, placeOf, read, roomOf, SCOTT_CELL } from "./cells.ts";
import type { ScottPlay } from "./play.ts";
import { SCOTT_PLACE, type ScottCondition } from "./tables.ts";

const hasMoved = ({ tables, cells }: ScottPlay, item: number): boolean =>
  placeOf(cells, item) !== (tables.items[item]?.start ?? SCOTT_PLACE.nowhere);

export function holds(play: ScottPlay, { test, argument }: ScottCondition): boolean {
  const { cells } = play;
  switch (test) {
    case "inRoom":
      return roomOf(cells) === argument;
    case "notInRoom":
      return roomOf(cells) !== argument;
    case "carried":
      return placeOf(cells, argument) === SCOTT_PLACE.carried;
    case "notCarried":
      return placeOf(cells, argument) !== SCOTT_PLACE.carried;
    case "here":
      return placeOf(cells, argument) === roomOf(cells);
    case "notHere":
      return placeOf(cells, argument) !== roomOf(cells);
    case "present":
      return isPresent(cells, argument);
    case "notPresent":
      return !isPresent(cells, argument);
    case "flag":
      return isSet(cells, argument);
    case "notFlag":
      return !isSet(cells, argument);
    case "inPlay":
      return placeOf(cells, argument) !== SCOTT_PLACE.nowhere;
    case "notInPlay":
      return placeOf(cells, argument) === SCOTT_PLACE.nowhere;
    case "moved":
      return hasMoved(play, argument);
    case "notMoved":
      return !hasMoved(play, argument);
    case "laden":
      return countCarried(cells) > 0;
    case "notLaden":
      return countCarried(cells) === 0;
    case "counterAtMost":
      return read(cells, SCOTT_CELL.counter) <= argument;
    case "counterAbove":
      return read(cells, SCOTT_CELL.counter) > argument;
    case "counterIs":
      return read(cells, SCOTT_CELL.counter) === argument;
  }
}
