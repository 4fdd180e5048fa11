import { showContract, signed } from "../text/notation.ts";
import type { Ranking } from "./settings.ts";
import type { Simulation } from "./simulation.ts";
import { type Standing, standingsOf } from "./standings.ts";
import { describeColumns, describeMade, describeVerdict } from "./wording.ts";

/** Places along a chart run from 0 at the left to 1 at the right. */
export interface ChartRow {
  readonly name: string;
  /** One for each heading after the first. */
  readonly cells: readonly string[];
  /** Where its bar ends, and one standard error to each side of that. */
  readonly end: number;
  readonly low: number;
  readonly high: number;
  readonly isContender: boolean;
  /** A word for the choice that was really made. */
  readonly mark: string | null;
}

/** All that either front end draws of the figures. */
export interface Chart {
  readonly headings: readonly string[];
  /** Where the bars start, which is an average result. */
  readonly origin: number;
  readonly rows: readonly ChartRow[];
  readonly verdict: string;
  readonly judgement: string | null;
  readonly key: string;
}

/** An average result, and the least span of the chart, so that a trifle does not fill it. */
const SCALES = { imps: { par: 0, span: 1 }, matchpoints: { par: 50, span: 10 } } as const;

function showImps(imps: number): string {
  const size = Math.abs(imps).toFixed(2);
  return Number(size) === 0 ? size : `${imps > 0 ? "+" : "-"}${size}`;
}

/** A chance is never rounded to a certainty. */
function showChance(share: number): string {
  const percent = Math.round(100 * share);
  if (percent === 0 && share > 0) return "<1%";
  return percent === 100 && share < 1 ? ">99%" : `${percent}%`;
}

function cellsOf({ choices: [{ contract, lead }], series, real }: Standing, by: Ranking): string[] {
  const { chance, tricks, imps, matchpoints } = series;
  const error = (of: Ranking): string[] =>
    of === by ? [series[by].error.toFixed(by === "imps" ? 2 : 1)] : [];
  return [
    ...(contract === "Pass" ? ["-", "-"] : [showChance(chance.mean), tricks.mean.toFixed(2)]),
    showImps(imps.mean),
    ...error("imps"),
    `${matchpoints.mean.toFixed(1)}%`,
    ...error("matchpoints"),
    ...(real ? [lead ? String(real.tricks) : signed(real.score)] : []),
  ];
}

const shortName = ({ name, choices: [{ contract, lead }] }: Standing): string =>
  lead || contract === "Pass" ? name : `${showContract(contract)} by ${contract.declarer}`;

export function chartOf(simulation: Simulation, by: Ranking): Chart {
  const { question } = simulation;
  const standings = standingsOf(simulation, by);
  const { par, span } = SCALES[by];
  const ends = standings.flatMap(
    ({
      series: {
        [by]: { mean, error },
      },
    }) => [mean - error, mean + error],
  );
  const [least, most] = [Math.min(par - span / 2, ...ends), Math.max(par + span / 2, ...ends)];
  const placeOf = (value: number): number => (value - least) / (most - least);
  const isLeads = question.kind === "leads";
  return {
    headings: [
      ...(isLeads ? ["Lead", "Sets"] : ["Contract", "Makes"]),
      "Tricks",
      ...(by === "imps" ? ["IMPs", "±", "MPs"] : ["IMPs", "MPs", "±"]),
      ...(question.deal ? ["Real"] : []),
    ],
    origin: placeOf(par),
    rows: standings.map((standing) => {
      const { mean, error } = standing.series[by];
      return {
        name: shortName(standing),
        cells: cellsOf(standing, by),
        end: placeOf(mean),
        low: placeOf(mean - error),
        high: placeOf(mean + error),
        isContender: standing.isContender,
        mark: standing.isMade ? (isLeads ? "led" : "reached") : null,
      };
    }),
    verdict: describeVerdict(simulation, standings, by),
    judgement: describeMade(simulation, standings, by),
    key: describeColumns(question, by),
  };
}
