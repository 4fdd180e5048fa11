import "./printed-card.css";
import type { ConventionCard, MatchView } from "@parlor/core/bridge";
import { describeConventionCard } from "@parlor/games/bridge";
import { cardsAtTable, cardsOf, nameCards } from "@parlor/games/bridge/frontend";
import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { Button } from "../../ui/controls/button.tsx";
import { Choice } from "../../ui/controls/radio-group.tsx";
import { Dialog } from "../../ui/page/dialog.tsx";
import { SuitText } from "../parts/suit.tsx";

export function PrintedCard({ card }: { card: ConventionCard }): VNode {
  const { title, sections } = useMemo(() => describeConventionCard(card), [card]);
  return (
    <article class="printed-card" aria-label="Convention card">
      <h3>{title}</h3>
      {sections.map(({ title: heading, calls, notes }) => (
        <section key={heading}>
          <h4>{heading}</h4>
          <dl>
            {calls.map(({ auction, meaning }) => (
              <>
                <dt>
                  <SuitText text={auction} />
                </dt>
                <dd>
                  <SuitText text={meaning} />
                </dd>
              </>
            ))}
          </dl>
          {notes.map(({ label, text }) => (
            <p key={label}>
              <b>{label}.</b> <SuitText text={text} />
            </p>
          ))}
        </section>
      ))}
    </article>
  );
}

/** Both sides' cards, for anyone at the table. */
export function SystemsDialog({ view, onClose }: { view: MatchView; onClose(): void }): VNode {
  const cards = cardsAtTable(view);
  const [chosen, choose] = useState("");
  const shown = cards.find(({ whose }) => whose === chosen) ?? cards[0];
  return (
    <Dialog title="Convention cards" isWide onClose={onClose}>
      {shown && cards.length > 1 ? (
        <Choice
          legend="Whose card"
          values={cards.map(({ whose }) => whose)}
          value={shown.whose}
          onChoose={choose}
        />
      ) : (
        // It takes the focus, which would otherwise scroll to the button at the foot.
        <p class="soft" tabIndex={-1} autofocus>
          Both sides play this card.
        </p>
      )}
      {shown && <PrintedCard card={shown.card} />}
    </Dialog>
  );
}

/** Who plays what, and the way to their cards. */
export function SystemsButton({ view }: { view: MatchView }): VNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <p>{nameCards(cardsOf(view.conditions))}.</p>
      <p>
        <Button label="Convention cards" onUse={() => setOpen(true)} />
      </p>
      {isOpen && <SystemsDialog view={view} onClose={() => setOpen(false)} />}
    </>
  );
}
