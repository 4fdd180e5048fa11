import { type ElectionView, SEATS, STATES } from "@parlor/core/election";
import { candidateName, describeCard, rivalOf } from "@parlor/games/election/frontend";
import type { VNode } from "preact";
import { useContext } from "preact/hooks";
import { CompanyContext } from "../../session/company.ts";
import { CardArt } from "../art/card-art.tsx";

/** A person takes longer than the computer, so there is time to look over the cards that are in view. */
export function Waiting({ view, isWatching }: { view: ElectionView; isWatching: boolean }): VNode {
  const company = useContext(CompanyContext);
  const thinker = SEATS.find((seat) => seat === company?.turn) ?? rivalOf(view.seat);
  const owner = isWatching ? candidateName(view, view.seat) : "You";
  return (
    <>
      <h2>{candidateName(view, thinker)} is thinking…</h2>
      {company &&
        view.plans.map(({ card, state }) => (
          <p key={card.id}>
            {owner} played <b>{card.name}</b>
            {state && ` in ${STATES[state].name}`}. The news will tell.
          </p>
        ))}
      {company && view.hand.length > 0 && (
        <ul class="election-held" aria-label={isWatching ? `${owner}'s cards` : "Your cards"}>
          {view.hand.map((card) => (
            <li key={card.id} class="bar">
              <span class="election-portrait" aria-hidden="true">
                <CardArt card={card} />
              </span>
              <span>
                <b>{card.name}.</b> {describeCard(card).join(" ")}
              </span>
            </li>
          ))}
        </ul>
      )}
    </>
  );
}
