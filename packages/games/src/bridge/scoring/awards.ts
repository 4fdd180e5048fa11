import type { Side } from "@parlor/core/bridge";
import { topOf } from "@parlor/core/bridge/internal";
import type { Scoring } from "./method.ts";
import type { TableResult } from "./table-result.ts";

export interface PairsEvent {
  readonly scoring: Scoring;
  /** The most on any board. Boards with fewer are brought up to it, so that all weigh the same. */
  readonly tables: number;
  readonly isIndividual: boolean;
}

/** Law 12C2(b): average plus is worth 3 IMPs, and average minus costs as many. */
export const artificialImps = (percentage: number): number => 3 * Math.sign(percentage - 50);

export const topIn = ({ scoring, tables }: PairsEvent): number => (topOf(tables) * scoring.win) / 2;

/** What an IMP against the whole field comes to on the traveller. */
export function impWeight({ scoring: { method, per }, tables }: PairsEvent): number {
  if (method !== "cross-imps") return 1;
  return { board: tables - 1, score: (tables - 1) / tables, comparison: 1 }[per];
}

/** The file's own top on a board, from a table whose two sides shared it. */
export function givenTop(results: readonly TableResult[]): number {
  const shared =
    results.find(({ score, given }) => score !== null && given?.matchpoints) ?? results[0];
  return (shared?.given?.matchpoints?.NS ?? 0) + (shared?.given?.matchpoints?.EW ?? 0);
}

/** A percentage that stands in for a score: an average, or a ruling given only as its points. */
export function shareOf(
  { artificial, given }: TableResult,
  side: Side,
  top: number,
): number | null {
  const { percentages, matchpoints: won } = given ?? {};
  if (artificial) return artificial[side];
  if (percentages?.NS || percentages?.EW) return percentages[side];
  const own = won?.NS || won?.EW ? won[side] : null;
  return own !== null && top > 0 ? (100 * own) / top : null;
}

/** Law 12C2(c): average plus is no less, and average minus no more, than the pair's own average. */
export function awardFor(
  result: TableResult,
  side: Side,
  share: number | null,
  event: PairsEvent,
  average?: number,
): number | null {
  const { method } = event.scoring;
  if (method === "total") return null;
  const isImps = method !== "matchpoints";
  const stated = result.given?.imps?.[side];
  if (isImps && stated && !result.artificial) return stated;
  if (share === null || event.tables < 2) return null;
  const points = isImps ? artificialImps(share) * impWeight(event) : (share * topIn(event)) / 100;
  if (share === 60) return Math.max(points, average ?? points);
  return share === 40 ? Math.min(points, average ?? points) : points;
}
