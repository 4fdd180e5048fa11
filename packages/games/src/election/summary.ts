import { type ElectionView, SEATS } from "@parlor/core/election";
import { rivalOf } from "@parlor/core/election/internal";
import { candidateName, HAIRDO_NAMES } from "./candidates.ts";

/** A race under way gives no count of electors, which would tell of cards that are still secret. */
function standing(view: ElectionView): string {
  const { result, candidates, turns, turnsLeft } = view;
  if (result) {
    const [winner, loser] = [result.winner, rivalOf(result.winner)];
    const count = `${result.electors[winner]} to ${result.electors[loser]}`;
    return `${candidateName(view, winner)} beat ${candidateName(view, loser)}, ${count}`;
  }
  const { party, hairdo } = candidates.first;
  if (!party) return "Picking the candidates";
  const [first, second] = SEATS.map((seat) => candidateName(view, seat));
  const who = hairdo ? `${first} in ${HAIRDO_NAMES[hairdo]}` : first;
  return candidates.second.hairdo
    ? `${who} against ${second}, week ${turns - turnsLeft + 1} of ${turns}`
    : `${who}, getting ready`;
}

export const summarise = (view: ElectionView): string =>
  `${standing(view)} (${view.rules}, ${view.rival === "human" ? "two people" : view.rival})`;
