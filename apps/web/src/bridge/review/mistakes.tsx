import { type Debrief, type MatchView, type Mistake, partnerOf, sideOf } from "@parlor/core/bridge";
import { describeMistake, describeShortClaim } from "@parlor/games/bridge/frontend";
import type { VNode } from "preact";
import { SuitText } from "../parts/suit.tsx";

/** A person who is dummy to a robot has chosen declarer's cards too. */
export function isByPerson(
  { conditions }: MatchView,
  { here }: Debrief,
  mistake: Mistake,
): boolean {
  const { contract } = here.result;
  const isDeclaring = contract !== "Pass" && sideOf(contract.declarer) === sideOf(mistake.player);
  const choosers = isDeclaring ? [mistake.player, partnerOf(mistake.player)] : [mistake.player];
  return choosers.some((seat) => conditions.people.includes(seat));
}

export function Mistakes({ view, debrief }: { view: MatchView; debrief: Debrief }): VNode {
  const claim = describeShortClaim(debrief);
  if (debrief.mistakes.length === 0 && !claim) return <p>No card cost a trick.</p>;
  return (
    <>
      <ul class="mistakes">
        {debrief.mistakes.map((mistake) => {
          const isYours = isByPerson(view, debrief, mistake);
          return (
            <li key={mistake.index} class={isYours ? "yours" : ""}>
              {isYours && <b>Yours. </b>}
              <SuitText text={describeMistake(mistake)} />
            </li>
          );
        })}
        {claim && (
          <li class="yours">
            <b>Yours. </b>
            {claim}
          </li>
        )}
      </ul>
      <p class="soft">Judged with all four hands in view. A card can cost and still be sensible.</p>
    </>
  );
}
