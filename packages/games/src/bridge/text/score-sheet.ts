import {
  type MatchOutcome,
  type MatchView,
  matchTotals,
  type PadEntry,
  type ScorePad,
  type Side,
} from "@parlor/core/bridge";
import { GAME } from "@parlor/core/bridge/internal";
import { listed, sentence } from "../../text/passage.ts";
import { describeFinish, describeSession, sidesFollowed } from "../field/ranking.ts";
import { showFigure, showPercentage } from "../field/traveller.ts";
import { signed } from "./notation.ts";
import { showLine } from "./review-wording.ts";
import { describeWin, forUs, headSide, nameSide, ourSide, sidesOf } from "./sides.ts";

export const PAD_REASONS: Readonly<Record<PadEntry["reason"], string>> = {
  contract: "below the line",
  overtricks: "for overtricks",
  undertricks: "for undertricks",
  slam: "for the slam",
  insult: "for the insult",
  honours: "for honours",
  game: "for game",
  partScore: "for the part-score",
  rubber: "for the rubber",
};

const pointsOf = (entries: readonly PadEntry[], side: Side): number =>
  entries.reduce((sum, entry) => (entry.side === side ? sum + entry.points : sum), 0);

export interface PadLayout {
  /** Bonuses and penalties, earliest first. On paper they pile up from the line. */
  readonly above: readonly PadEntry[];
  /** Trick scores, ruled off after each game. The last is the game in progress, and may be empty. */
  readonly games: readonly (readonly PadEntry[])[];
}

/** Where each figure stands on a paper pad. */
export function layOutPad({ entries }: ScorePad): PadLayout {
  const games: PadEntry[][] = [];
  let game: PadEntry[] = [];
  for (const entry of entries.filter(({ reason }) => reason === "contract")) {
    game.push(entry);
    if (pointsOf(game, entry.side) < GAME) continue;
    games.push(game);
    game = [];
  }
  return { above: entries.filter(({ reason }) => reason !== "contract"), games: [...games, game] };
}

const isPairs = ({ conditions }: MatchView): boolean => conditions.scoring === "matchpoints";

/** The score sheet as cells, under a row of headings. Every figure is from our side. */
export function sheetRows(view: MatchView): string[][] {
  const ours = (figure: number): string => signed(forUs(view, figure));
  if (view.pad) {
    const rows = view.sheet.map((line) => [
      String(line.number),
      showLine(line.result),
      ...sidesOf(view).map((side) => String(pointsOf(line.entries, side) || "")),
    ]);
    return [["Board", "Result", ...sidesOf(view).map((side) => headSide(view, side))], ...rows];
  }
  if (isPairs(view)) {
    const rows = view.sheet.map(({ number, result, score, par, top, matchpoints, percentages }) => [
      String(number),
      showLine(result),
      ours(score),
      ours(par),
      `${showFigure(matchpoints?.[ourSide(view)] ?? 0)} of ${top}`,
      showFigure(percentages?.[ourSide(view)] ?? 0),
    ]);
    return [["Board", "Result", "Score", "Par", "MPs", "%"], ...rows];
  }
  const rows = view.sheet.map((line) => [
    String(line.number),
    showLine(line.result),
    ours(line.score),
    line.there ? showLine(line.there.result) : "",
    line.there ? ours(line.there.score) : "",
    ours(line.par),
    ours(line.imps),
  ]);
  return [["Board", "Result", "Score", "Other table", "Score", "Par", "IMPs"], ...rows];
}

/** Bridge scores are written with no comma, as on a pad: 1020. */
const showAmount = (view: MatchView, amount: number): string =>
  `${amount} ${view.pad ? "point" : "IMP"}${amount === 1 ? "" : "s"}`;

/** The standing as a sentence, for narration. */
export function describeStanding(view: MatchView): string {
  if (isPairs(view)) return describeSession(view);
  const totals = matchTotals(view);
  const [us, them] = sidesOf(view);
  return `In all, ${nameSide(view, us)} have ${showAmount(view, totals[us])} and ${nameSide(view, them)} have ${totals[them]}.`;
}

function showSession(view: MatchView): string {
  if (view.sheet.length === 0) return "Matchpoints";
  const [totals, sides] = [matchTotals(view), sidesFollowed(view)];
  const shown = sides.map(
    (side) => (sides.length > 1 ? `${side} ` : "") + showPercentage(totals[side]),
  );
  return `Matchpoints: ${shown.join(", ")}`;
}

/** `IMPs: we 12, they 5`, a percentage, or a rubber's points: the standing where there is little room. */
export function showStanding(view: MatchView): string {
  if (isPairs(view)) return showSession(view);
  const totals = matchTotals(view);
  const [us, them] = sidesOf(view);
  const we = view.pad ? headSide(view, us) : `IMPs: ${nameSide(view, us)}`;
  return `${we} ${totals[us]}, ${nameSide(view, them)} ${totals[them]}`;
}

/** Games and part-scores, which bear on the bidding. `null` where there are none. */
export function describeLegs(view: MatchView): string | null {
  const { pad, conditions } = view;
  if (!pad || view.isComplete) return null;
  const legs = sidesOf(view).flatMap((side) => {
    const held = [
      ...(conditions.scoring === "rubber" && pad.games[side] > 0 ? ["a game"] : []),
      ...(pad.partScores[side] > 0 ? [`${pad.partScores[side]} toward game`] : []),
    ];
    return held.length > 0 ? sentence(`${nameSide(view, side)} have ${held.join(" and ")}`) : [];
  });
  return legs.join(" ") || null;
}

/** What the latest board put on the pad. `null` at IMPs, for a replay, and where it put nothing. */
export function describeEntries(view: MatchView): string | null {
  const entries = view.isReplay ? [] : (view.sheet.at(-1)?.entries ?? []);
  const scored = sidesOf(view).flatMap((side) => {
    const items = entries
      .filter((entry) => entry.side === side)
      .map(({ points, reason }) => `${points} ${PAD_REASONS[reason]}`);
    return items.length > 0 ? `${headSide(view, side)} score ${listed(items)}.` : [];
  });
  return scored.join(" ") || null;
}

export function describeEnding(view: MatchView, outcome: MatchOutcome): string {
  if (outcome.id === "no_deal") return sentence(`No board could be dealt: ${outcome.reason}`);
  if (isPairs(view)) return describeFinish(view);
  if (outcome.id === "tied")
    return `The ${view.conditions.scoring === "rubber" ? "rubber" : "match"} is a tie.`;
  const margin = marginOf(view, outcome);
  return `${describeWin(view, margin)} by ${showAmount(view, Math.abs(margin))}.`;
}

/** By how much our side won. An outcome's id is the same for every viewer, so it cannot say. */
export const marginOf = (view: MatchView, outcome: MatchOutcome): number =>
  outcome.id === "no_deal" ? 0 : forUs(view, outcome.totals.NS - outcome.totals.EW);
