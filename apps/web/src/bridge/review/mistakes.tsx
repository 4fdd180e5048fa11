import type { Debrief, MatchView } from "@parlor/core/bridge";
import {
  describeMistake,
  describeShortClaim,
  isByPerson,
  markGiven,
} from "@parlor/games/bridge/frontend";
import type { VNode } from "preact";
import { SuitText } from "../parts/suit.tsx";

export function Mistakes({ view, debrief }: { view: MatchView; debrief: Debrief }): VNode {
  const claim = describeShortClaim(debrief);
  const isYourClaim = !view.conditions.hasSeparateScreens || debrief.shortClaim?.seat === view.you;
  if (debrief.mistakes.length === 0 && !claim) return <p>No card cost a trick.</p>;
  return (
    <>
      <ul class="mistakes">
        {debrief.mistakes.map((mistake) => {
          const isYours = isByPerson(view, debrief, mistake);
          return (
            <li key={mistake.index} class={isYours ? "yours" : ""}>
              {isYours && <b>Yours. </b>}
              <SuitText text={markGiven(debrief, mistake) + describeMistake(mistake)} />
            </li>
          );
        })}
        {claim && (
          <li class={isYourClaim ? "yours" : ""}>
            {isYourClaim && <b>Yours. </b>}
            {claim}
          </li>
        )}
      </ul>
      <p class="soft">Judged with all four hands in view. A card can cost and still be sensible.</p>
    </>
  );
}
