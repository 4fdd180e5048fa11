import type { Side } from "@parlor/core/bridge";
import { forNorthSouth, SIDES } from "@parlor/core/bridge/internal";
import type { Session, Traveller, TravellerLine } from "./traveller.ts";
import { SIDE_NAMES } from "./wording.ts";

/** One line of a session's ranking. Places are counted from 1. */
export interface Standing {
  /** Those who tie share a place. */
  readonly place: number;
  readonly name: string;
  readonly boards: number;
  /** IMPs won, matchpoints or total points, by the session's method. */
  readonly points: number;
  /** IMPs from earlier segments. They count toward the place. */
  readonly carryOver: number;
  /** At matchpoints, the mean of the percentages on each board. It decides the place. */
  readonly percentage: number | null;
}

interface Award {
  readonly name: string;
  readonly points: number;
  readonly carryOver?: number;
  readonly share?: number;
}

/** A team is the North-South pair of one room and the East-West pair of the other. */
function impAwards({ lines }: Traveller): Award[] {
  const compared = lines.filter(({ points }) => points !== null);
  const [first, second] = compared[0]?.room === "Closed" ? compared.toReversed() : compared;
  if (!first || !second) return [];
  return SIDES.map((side) => {
    const pairs = [first.pairs[side], second.pairs[side === "NS" ? "EW" : "NS"]].filter(
      (pair) => pair !== null,
    );
    const byPlayers =
      pairs.length > 0 ? pairs.sort().join(", ") : `${SIDE_NAMES[side]} in the open room`;
    const points = Math.max(0, forNorthSouth(first.points ?? 0, side));
    return { name: first.teams[side] ?? byPlayers, points, carryOver: first.carryOver[side] };
  });
}

function pairAwards(
  line: TravellerLine,
  award: (side: Side) => Omit<Award, "name">,
  isNameNeeded: boolean,
): Award[] {
  return SIDES.flatMap((side) => {
    const name = line.pairs[side] ?? (isNameNeeded ? null : SIDE_NAMES[side]);
    return name === null ? [] : [{ name, ...award(side) }];
  });
}

function awardsOn(traveller: Traveller, method: Session["method"]): Award[] {
  if (method === "imps") return impAwards(traveller);
  const { top, lines } = traveller;
  return lines.flatMap((line) => {
    const { score, points } = line;
    if (method === "total")
      return score === null
        ? []
        : pairAwards(line, (side) => ({ points: forNorthSouth(score, side) }), false);
    if (points === null) return [];
    const earned = { NS: points, EW: top - points };
    return pairAwards(line, (side) => ({ points: earned[side], share: earned[side] / top }), true);
  });
}

/** Best first. At matchpoints, pairs that the file does not name cannot be ranked. */
export function rankingOf({ method, travellers }: Session): Standing[] {
  const totals = new Map<
    string,
    { boards: number; points: number; carryOver: number; share: number }
  >();
  for (const { name, points, carryOver = 0, share = 0 } of travellers.flatMap((one) =>
    awardsOn(one, method),
  )) {
    const sum = totals.get(name) ?? { boards: 0, points: 0, carryOver, share: 0 };
    totals.set(name, {
      ...sum,
      boards: sum.boards + 1,
      points: sum.points + points,
      share: sum.share + share,
    });
  }
  const unplaced = [...totals].map(([name, { share, ...sum }]) => ({
    name,
    ...sum,
    percentage: method === "matchpoints" ? Math.round((10_000 * share) / sum.boards) / 100 : null,
  }));
  const merit = (one: Omit<Standing, "place">): number =>
    one.percentage ?? one.points + one.carryOver;
  const places = new Map<number, number>();
  return unplaced
    .sort((a, b) => merit(b) - merit(a))
    .map((one, index) => {
      const place = places.get(merit(one)) ?? index + 1;
      places.set(merit(one), place);
      return { place, ...one };
    });
}
