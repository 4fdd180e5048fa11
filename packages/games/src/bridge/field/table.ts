import {
  type Auction,
  type Debrief,
  type MatchView,
  type ScoredResult,
  type Side,
  seatAfter,
} from "@parlor/core/bridge";
import { cardsOf, SIDES } from "@parlor/core/bridge/internal";
import { SEAT_NAMES } from "@parlor/parsers/bridge/internal";
import { counted } from "../../text/passage.ts";
import { nameCard } from "../conventions/names.ts";
import type { Bidding } from "../robots/meanings.ts";
import { showOutcome } from "../text/debrief.ts";
import { SIDE_NAMES, showCall } from "../text/notation.ts";
import { cardsOfRobots } from "./robots.ts";
import { rowOf } from "./traveller.ts";

/** One table of a traveller, for a closer look. */
export interface ShownTable {
  readonly table: ScoredResult;
  readonly title: string;
  /** The result, what it earned, who played what system, and what is not on record. */
  readonly facts: readonly string[];
  /** With no calls where none are known. */
  readonly auction: Auction;
  /** `null` at a real table, whose cards are not known. */
  readonly bidding: Bidding | null;
  /** There, what the file says of its calls. */
  readonly alerts: readonly string[];
}

function whatIsMissing({ result, calls, cards = [], count = 1 }: ScoredResult): string[] {
  if (count > 1) return [`${counted(count, "table")} had this result.`];
  const isPlayed = result?.contract !== "Pass";
  const missing = [
    ...(calls ? [] : ["auction"]),
    ...(isPlayed && cards.length <= 1 ? ["play"] : []),
  ];
  return missing.length > 0 ? [`No ${missing.join(" or ")} is on record for this table.`] : [];
}

/** `null` if the traveller has no table of that number. */
export function showTable(view: MatchView, debrief: Debrief, number: number): ShownTable | null {
  const table = debrief.traveller?.tables[number - 1];
  if (!table) return null;
  const { result, robots, calls = [], alerts = [] } = table;
  const { dealer, vulnerable } = debrief.board;
  const row = rowOf(view, debrief, table, number);
  const cards = robots ? cardsOfRobots(robots) : number === 1 ? cardsOf(view.conditions) : null;
  const auction = { dealer, calls };

  const earned = (side: Side): string[] =>
    row.percentages[side]
      ? [`${SIDE_NAMES[side]} ${row.scores[side]}, for ${row.percentages[side]}%.`]
      : [];
  const outcome = [
    ...(result ? [`${showOutcome(result)}${row.lead && `, on the lead of ${row.lead}`}.`] : []),
    ...(row.isAdjusted ? ["The score was adjusted."] : []),
    ...SIDES.flatMap(earned),
  ];
  const systems = SIDES.flatMap((side) =>
    robots && cards
      ? `${SIDE_NAMES[side]} are ${robots[side].strength} robots, playing ${nameCard(cards[side])}.`
      : [],
  );
  const pairs = SIDES.map((side) => row.pairs[side]).filter(Boolean);
  return {
    table,
    title:
      number === 1
        ? `Table 1: ${view.you ? "your" : "this"} table`
        : [`Table ${number}`, pairs.join(" against ")].filter(Boolean).join(": "),
    facts: [outcome.join(" "), ...(cards ? [systems.join(" ")] : whatIsMissing(table))].filter(
      Boolean,
    ),
    auction,
    bidding: cards && { auction, vulnerable, cards },
    alerts: alerts.flatMap(({ index, text }) => {
      const call = calls[index];
      return call ? `${SEAT_NAMES[seatAfter(dealer, index)]} ${showCall(call)}: ${text}` : [];
    }),
  };
}
