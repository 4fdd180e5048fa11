import { DIRECTIONS } from "../direction.ts";
import { runOccurrences, tryActions } from "./actions.ts";
import { getOrDrop } from "./carrying.ts";
import {
  flagCell,
  isDark,
  isOver,
  isPresent,
  LAMP,
  placeOf,
  read,
  roomOf,
  SCOTT_CELL,
} from "./cells.ts";
import { isScottDirection, SCOTT_NO_NOUN, SCOTT_VERB, type ScottCommand } from "./command.ts";
import { finish, markRedraw, notify, type ScottPlay } from "./play.ts";
import { SCOTT_FLAG, SCOTT_PLACE } from "./tables.ts";

const ENDLESS = -1;
const DIM_BELOW = 25;
const TURNS_BETWEEN_WARNINGS = 5;

function walk(play: ScottPlay, exit: number): void {
  const { tables, cells, events } = play;
  const from = roomOf(cells);
  const to = tables.rooms[from]?.exits[exit] ?? 0;
  const direction = DIRECTIONS[exit];
  const isBlind = isDark(cells);
  if (isBlind) notify(play, "darkIsDangerous");
  if (to !== 0 && direction !== undefined) {
    cells[SCOTT_CELL.room] = to;
    events?.push({ kind: "walked", from, direction, to });
  } else if (isBlind) {
    notify(play, "brokeNeck");
    finish(play, "lost");
  } else {
    notify(play, "noExit");
  }
}

function perform(play: ScottPlay, command: ScottCommand): void {
  const { verb, noun } = command;
  if (verb === SCOTT_VERB.go && noun === SCOTT_NO_NOUN) {
    notify(play, "needsDirection");
  } else if (verb === SCOTT_VERB.go && isScottDirection(noun)) {
    walk(play, noun - 1);
  } else {
    const attempt = tryActions(play, verb, noun);
    if (attempt === "fired") return;
    if (verb === SCOTT_VERB.get || verb === SCOTT_VERB.drop) getOrDrop(play, command);
    else notify(play, attempt === "blocked" ? "notYet" : "notUnderstood");
  }
}

/** The light runs out twice, at 0 and at -1, where it stops. The game must remove the lamp. */
function burnLight(play: ScottPlay): void {
  const { cells } = play;
  if (placeOf(cells, LAMP) === SCOTT_PLACE.nowhere || cells[SCOTT_CELL.light] === ENDLESS) return;
  const light = read(cells, SCOTT_CELL.light) - 1;
  cells[SCOTT_CELL.light] = light;
  if (light < 1) cells[flagCell(SCOTT_FLAG.lightOut)] = 1;
  if (!isPresent(cells, LAMP)) return;
  if (light < 1) notify(play, "lightOut");
  else if (light < DIM_BELOW && light % TURNS_BETWEEN_WARNINGS === 0) notify(play, "lightDim");
}

function passTime(play: ScottPlay): void {
  const { tables, cells, events } = play;
  events?.push({ kind: "timePassed" });
  runOccurrences(play);
  if (isOver(cells)) return;
  if (roomOf(cells) !== tables.rooms.length - 1) cells[SCOTT_CELL.dead] = 0;
  markRedraw(play);
}

/** Takes the starting cells to the first prompt. */
export function playScottOpening(play: ScottPlay): void {
  markRedraw(play);
  passTime(play);
}

/** Takes the cells of a game that is not over from one prompt to the next. */
export function playScottTurn(play: ScottPlay, command: ScottCommand): void {
  perform(play, command);
  if (isOver(play.cells)) return;
  markRedraw(play);
  burnLight(play);
  passTime(play);
}
