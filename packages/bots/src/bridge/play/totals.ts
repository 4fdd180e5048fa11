import { unwrap } from "@parlor/core";
import type { Card, Play } from "@parlor/core/bridge";
import { declarerTotal, isDeclarersTurn } from "@parlor/core/bridge/internal";
import { positionOf, type Solver } from "@parlor/solver";

/** Declarer's double-dummy total after each of these cards, or each legal one. */
export function totalsAfter(
  solver: Solver,
  play: Play,
  among?: readonly Card[],
): Map<Card, number> {
  const values = unwrap(solver.cardValues(positionOf(play), among));
  return new Map(values.map(({ card, tricks }) => [card, declarerTotal(play, tricks)]));
}

/** The best of the totals for the side whose turn it is. */
export const bestFor = (
  play: Pick<Play, "trick" | "contract">,
  totals: Iterable<number>,
): number => (isDeclarersTurn(play) ? Math.max(...totals) : Math.min(...totals));

/** Declarer's double-dummy total. */
export const totalOf = (solver: Solver, play: Play): number =>
  declarerTotal(play, unwrap(solver.value(positionOf(play))));
