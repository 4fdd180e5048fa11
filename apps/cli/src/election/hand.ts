import { ok, type Prompt } from "@parlor/core";
import {
  type Card,
  type Election,
  type ElectionView,
  STATE_CODES,
  STATES,
  type StateCode,
} from "@parlor/core/election";
import {
  describeCard,
  describePick,
  describePreview,
  mayStop,
  parseState,
  picksByGain,
  previewOf,
  statesIn,
} from "@parlor/games/election/frontend";
import { type Request, sentence } from "@parlor/games/frontend";
import type { Parsed } from "@parlor/parsers";
import { isEnter, type Key } from "../key-loop/key.ts";
import { clip, padEnd } from "../terminal/columns.ts";
import { type Page, wrap } from "../terminal/page.ts";
import { printable } from "../terminal/printable.ts";
import { type Cursor, steered } from "./cursor.ts";
import { mapLines, raceLines, votesLine } from "./tile-map.ts";

const NAME_WIDTH = 31;
const LONGEST_TYPED = 30;

/** The state that is typed, or else the one that the arrows are on. `null` before any picking. */
function picked(view: ElectionView, card: Card, { picking }: Cursor): Parsed<StateCode | null> {
  if (!picking) return ok(null);
  return picking.typed
    ? parseState(picking.typed)
    : ok(picksByGain(view, card)[picking.row]?.state ?? null);
}

const isInReach = ({ pick }: Card, state: StateCode | null): boolean =>
  !pick || (state !== null && statesIn(pick).includes(state));

function whatItDoes(view: ElectionView, card: Card, cursor: Cursor): string {
  const state = picked(view, card, cursor);
  const typed = cursor.picking?.typed ? `${cursor.picking.typed}_  ` : "";
  if (!state.ok) return typed + sentence(state.error.message);
  if (card.pick && !isInReach(card, state.value))
    return `${typed}${cursor.picking ? "Not there! " : `${card.quip} `}Pick ${describePick(card.pick)}.`;
  const lead = state.value ? `${typed}In ${STATES[state.value].name}:` : card.quip;
  return `${lead} ${describePreview(previewOf(view, card, state.value))}`;
}

export function keysInHand(prompt: Prompt<Election>, view: ElectionView, cursor: Cursor): string[] {
  if (cursor.picking) return ["Arrows or type a state", "Enter plays", "Esc goes back"];
  const enter = view.hand[cursor.row]?.pick ? "Enter picks a state" : "Enter plays";
  const left = view.rules === "campaign" ? ` (${view.playsLeft} left)` : "";
  const done = mayStop(prompt) ? ["D is done"] : [];
  return ["Arrows choose", enter + left, ...done, ...(view.news.length > 0 ? ["N news"] : [])];
}

/** The map and the bar show what the chosen card would do. */
export function drawHand(view: ElectionView, cursor: Cursor, page: Page): string[] {
  const { width, colours } = page;
  const card = view.hand[cursor.row];
  if (!card) return [];
  const state = picked(view, card, cursor);
  const preview =
    state.ok && isInReach(card, state.value) ? previewOf(view, card, state.value) : null;
  const marked = preview
    ? STATE_CODES.filter((code) => preview.nudges[code])
    : statesIn(card.pick ?? { kind: "state" });

  const rows = view.hand.map((one, row) => {
    const name = padEnd(
      `${row === cursor.row ? ">" : " "} ${row + 1} ${printable(one.name)} `,
      NAME_WIDTH,
    );
    const line = clip(name + describeCard(one).join(" "), width);
    return row === cursor.row ? colours.bold(line) : line;
  });
  const isCut = rows[cursor.row]?.includes("…") && !cursor.picking;
  const doing = whatItDoes(view, card, cursor);
  const unsaid = isCut ? describeCard(card).filter((line) => !doing.includes(line)) : [];
  const detail = [...unsaid, doing].join(" ");
  return [
    ...raceLines(view, preview?.leans ?? view.leans, page),
    ...mapLines(preview?.leans ?? view.leans, marked, page),
    colours.dim(clip(votesLine(view), width)),
    ...rows,
    ...wrap(printable(detail), width).map(colours.green),
  ];
}

const playing = (card: Card, state: StateCode | null): Request<Election> => ({
  kind: "move",
  move: { kind: "play", card: card.id, state },
});

export function pressInHand(
  key: Key,
  prompt: Prompt<Election>,
  view: ElectionView,
  cursor: Cursor,
): Request<Election> | null {
  const card = view.hand[cursor.row];
  if (!card) return null;
  if (cursor.picking) return pressOnState(key, view, card, cursor);
  if (key.name === "d" && mayStop(prompt)) return { kind: "move", move: { kind: "done" } };
  if (isEnter(key) && !card.pick) return playing(card, null);
  if (isEnter(key)) cursor.picking = { row: 0, typed: "" };
  else cursor.steer(key, view.hand.length);
  return null;
}

function pressOnState(
  key: Key,
  view: ElectionView,
  card: Card,
  cursor: Cursor,
): Request<Election> | null {
  const { row = 0, typed = "" } = cursor.picking ?? {};
  if (isEnter(key)) {
    const state = picked(view, card, cursor);
    return state.ok ? playing(card, state.value) : null;
  }
  if (key.name === "escape") cursor.picking = null;
  else if (key.name === "backspace") cursor.picking = { row, typed: typed.slice(0, -1) };
  else if (key.text !== "")
    cursor.picking = { row, typed: (typed + key.text).slice(0, LONGEST_TYPED) };
  else cursor.picking = { row: steered(row, key, picksByGain(view, card).length), typed: "" };
  return null;
}
