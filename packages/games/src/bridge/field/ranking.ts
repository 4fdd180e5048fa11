import {
  type MatchView,
  matchTotals,
  type PairStanding,
  type Side,
  sideOf,
} from "@parlor/core/bridge";
import { toHundredths } from "@parlor/core/bridge/internal";
import { groupBy } from "../../group-by.ts";
import { counted } from "../../text/passage.ts";
import { SIDE_NAMES } from "../text/notation.ts";
import { ourSide, sidesOf } from "../text/sides.ts";
import { nameOurs, showPercentage } from "./traveller.ts";

/** Among fewer, a place says nothing that the percentage does not. */
const FEWEST_PAIRS = 3;

interface Placed extends PairStanding {
  /** Pairs that tie share one. */
  readonly place: number;
  readonly isTied: boolean;
}

/** The sides whose standing is of interest: ours, or both where people sit on both, or watch. */
export function sidesFollowed(view: MatchView): readonly Side[] {
  const { people, hasSeparateScreens } = view.conditions;
  const isShared = !hasSeparateScreens && new Set(people.map(sideOf)).size > 1;
  return isShared || !view.you ? sidesOf(view) : [ourSide(view)];
}

const isOneField = ({ standings = [] }: MatchView): boolean =>
  standings.some(({ side }) => side === null);

/**
 * A side's pair among its rivals, best first: those who sit its way, or all if any change
 * direction. As in `rankingOf`, a place takes half the boards. Empty if there are too few to rank.
 */
function rankingFor(view: MatchView, side: Side): Placed[] {
  const isForAll = isOneField(view);
  const pairs = (view.standings ?? [])
    .filter((pair) => (isForAll || pair.side === side) && 2 * pair.boards >= view.sheet.length)
    .map((pair) => ({ ...pair, percentage: toHundredths(pair.percentage) }))
    .sort((a, b) => b.percentage - a.percentage);
  if (pairs.filter(({ name }) => name).length < FEWEST_PAIRS - 1) return [];
  const placed: Placed[] = [];
  for (const level of groupBy(pairs, ({ percentage }) => String(percentage))) {
    const place = placed.length + 1;
    for (const pair of level) placed.push({ ...pair, place, isTied: level.length > 1 });
  }
  return placed;
}

function ordinal(place: number): string {
  const isTeen = Math.floor((place % 100) / 10) === 1;
  return place + ((!isTeen && ["th", "st", "nd", "rd"][place % 10]) || "th");
}

/** `56.25%, 3rd of 9 North-South pairs`. */
function showPlaced(view: MatchView, side: Side): string {
  const percentage = showPercentage(matchTotals(view)[side]);
  const ranking = rankingFor(view, side);
  const ours = ranking.find((pair) => !pair.name && pair.side === side);
  if (!ours) return percentage;
  const rivals = `${ranking.length} ${isOneField(view) ? "" : `${SIDE_NAMES[side]} `}pairs`;
  return `${percentage}, ${ours.isTied ? "equal " : ""}${ordinal(ours.place)} of ${rivals}`;
}

/** A sentence for each side that is followed. */
function describeSides(view: MatchView, verb: string, you: string): string {
  const sides = sidesFollowed(view);
  const subject = (side: Side): string => (sides.length > 1 ? SIDE_NAMES[side] : you);
  return sides.map((side) => `${subject(side)} ${verb} ${showPlaced(view, side)}.`).join(" ");
}

export const describeSession = (view: MatchView): string =>
  `After ${counted(view.sheet.length, "board")}, ${describeSides(view, "have", "you")}`;

export const describeFinish = (view: MatchView): string =>
  describeSides(view, "finish with", "You");

export interface Ranking {
  readonly title: string;
  /** Under a row of headings. */
  readonly rows: readonly (readonly string[])[];
  /** The rows of the people's own pairs. */
  readonly marked: readonly number[];
}

/** A table for each field that a followed side is ranked in. */
export function rankingsIn(view: MatchView): Ranking[] {
  const followed = sidesFollowed(view);
  return followed.slice(0, isOneField(view) ? 1 : undefined).flatMap((side) => {
    const ranking = rankingFor(view, side);
    if (ranking.length === 0) return [];
    const rows = ranking.map((pair) => [
      `${pair.place}${pair.isTied ? "=" : ""}`,
      pair.name ?? nameOurs(view, pair.side ?? side),
      String(pair.boards),
      pair.percentage.toFixed(2),
    ]);
    return {
      title: isOneField(view) ? "Ranking" : `${SIDE_NAMES[side]} ranking`,
      rows: [["Place", "Pair", "Boards", "%"], ...rows],
      marked: ranking.flatMap(({ name, side: own }, at) =>
        !name && followed.some((one) => one === own) ? at + 1 : [],
      ),
    };
  });
}
