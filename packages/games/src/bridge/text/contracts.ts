import {
  type Contract,
  type Debrief,
  type MatchView,
  northSouthScore,
  SEATS,
  STRAINS,
  sideOf,
  tricksNeeded,
} from "@parlor/core/bridge";
import { LEVELS } from "@parlor/core/bridge/internal";
import { showOutcome } from "./debrief.ts";
import { SIDE_NAMES, signed } from "./notation.ts";
import { forUs, ourSide } from "./sides.ts";

/**
 * Our side's best-paid contract in each strain that has one, with best play. Par is no guide to
 * silent opponents, since it counts their sacrifices. `null` unless the bidding is being practised.
 */
export function describeContracts(view: MatchView, { board, table }: Debrief): string | null {
  const { hasSilentOpponents, practice, people } = view.conditions;
  if (!hasSilentOpponents && practice.kind !== "bidding") return null;
  const ours = { you: view.you ?? people[0] };
  const side = ourSide(ours);
  const made = STRAINS.flatMap((strain) =>
    SEATS.filter((seat) => sideOf(seat) === side).flatMap((declarer) =>
      LEVELS.flatMap((level) => {
        const contract: Contract = { level, strain, doubling: "", declarer };
        const result = { contract, tricks: table[declarer][strain] };
        const score = forUs(ours, northSouthScore(result, board.vulnerable));
        return result.tricks >= tricksNeeded(contract) ? { strain, result, score } : [];
      }),
    ),
  ).toSorted((a, b) => b.score - a.score);
  const best = made.filter((one) => one === made.find(({ strain }) => strain === one.strain));
  const shown = best.map(({ result, score }) => `${showOutcome(result)} ${signed(score)}`);
  return `With best play ${SIDE_NAMES[side]} make ${shown.join(", ") || "no contract"}.`;
}
