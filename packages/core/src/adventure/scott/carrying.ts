// GET and DROP as the interpreter does them, when none of the game's actions has fired.

import { tryActions } from "./actions.ts";
import { areHandsFull, isDark, isOver, moveItem, placeOf, roomOf } from "./cells.ts";
import { SCOTT_NO_NOUN, SCOTT_VERB, type ScottCommand } from "./command.ts";
import { notify, type ScottPlay } from "./play.ts";
import { SCOTT_PLACE } from "./tables.ts";

const NO_ITEM = -1;

const sourceOf = ({ cells }: ScottPlay, isGet: boolean): number =>
  isGet ? roomOf(cells) : SCOTT_PLACE.carried;

function findItem({ tables, cells }: ScottPlay, noun: number, place: number): number {
  const key = tables.nouns.words[noun]?.key;
  for (let item = 0; item < tables.items.length; item++) {
    if (placeOf(cells, item) === place && tables.items[item]?.autoKey === key) return item;
  }
  return NO_ITEM;
}

function shift(play: ScottPlay, item: number, isGet: boolean, isOneOfAll: boolean): void {
  moveItem(play.cells, item, sourceOf(play, !isGet));
  play.events?.push({ kind: isGet ? "got" : "dropped", item, isOneOfAll });
}

function shiftOne(play: ScottPlay, noun: number, isGet: boolean): void {
  if (noun === SCOTT_NO_NOUN) {
    notify(play, "needsNoun");
  } else if (isGet && areHandsFull(play.tables, play.cells)) {
    notify(play, "handsFull");
  } else {
    const item = findItem(play, noun, sourceOf(play, isGet));
    if (item === NO_ITEM) notify(play, isGet ? "cannotGet" : "cannotDrop");
    else shift(play, item, isGet, false);
  }
}

/** As in ScottFree, each item moves whatever its own action did. That can bypass a puzzle. */
function shiftAll(play: ScottPlay, verb: number, isGet: boolean): void {
  const { tables, cells } = play;
  let hasShifted = false;
  for (const [item, { autoKey, autoNoun }] of tables.items.entries()) {
    if (autoKey === null || placeOf(cells, item) !== sourceOf(play, isGet)) continue;
    tryActions(play, verb, autoNoun);
    if (isOver(cells)) return;
    if (isGet && areHandsFull(tables, cells)) {
      notify(play, "handsFull");
      return;
    }
    shift(play, item, isGet, true);
    hasShifted = true;
  }
  if (!hasShifted) notify(play, isGet ? "nothingToGet" : "nothingToDrop");
}

export function getOrDrop(play: ScottPlay, { verb, noun, typed }: ScottCommand): void {
  const isGet = verb === SCOTT_VERB.get;
  if (!/^all$/i.test(typed)) shiftOne(play, noun, isGet);
  else if (isGet && isDark(play.cells)) notify(play, "tooDarkToGet");
  else shiftAll(play, verb, isGet);
}
