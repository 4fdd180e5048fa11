import "./printed-card.css";
import type { ConventionCard, MatchView } from "@parlor/core/bridge";
import { type CardSection, describeConventionCard } from "@parlor/games/bridge";
import {
  cardsAtTable,
  cardsForCarding,
  cardsOf,
  describeCarding,
  nameCards,
} from "@parlor/games/bridge/frontend";
import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { Button } from "../../ui/controls/button.tsx";
import { Choice } from "../../ui/controls/radio-group.tsx";
import { Dialog } from "../../ui/page/dialog.tsx";
import { SuitText } from "../parts/suit.tsx";
import { LeadTable } from "./lead-table.tsx";

const PrintedSection = ({ calls, leads, notes }: CardSection): VNode => (
  <>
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
    {leads && <LeadTable leads={leads} />}
  </>
);

export function PrintedCard({ card }: { card: ConventionCard }): VNode {
  const { title, sections } = useMemo(() => describeConventionCard(card), [card]);
  return (
    <article class="printed-card" aria-label="Convention card">
      <h3>{title}</h3>
      {sections.map((section) => (
        <section key={section.title}>
          <h4>{section.title}</h4>
          <PrintedSection {...section} />
        </section>
      ))}
    </article>
  );
}

interface CardsDialogProps {
  readonly title: string;
  readonly cards: ReturnType<typeof cardsAtTable>;
  /** What is said where there is only one. */
  readonly shared: string;
  readonly isWide?: boolean;
  show(card: ConventionCard): VNode;
  onClose(): void;
}

function CardsDialog({ cards, shared, show, ...dialog }: CardsDialogProps): VNode {
  const [chosen, choose] = useState("");
  const shown = cards.find(({ whose }) => whose === chosen) ?? cards[0];
  return (
    <Dialog {...dialog}>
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
          {shared}
        </p>
      )}
      {shown && show(shown.card)}
    </Dialog>
  );
}

interface AtTableProps {
  readonly view: MatchView;
  onClose(): void;
}

/** Both sides' cards, for anyone at the table. */
export const SystemsDialog = ({ view, onClose }: AtTableProps): VNode => (
  <CardsDialog
    title="Convention cards"
    cards={cardsAtTable(view)}
    shared="Both sides play this card."
    isWide
    show={(card) => <PrintedCard card={card} />}
    onClose={onClose}
  />
);

/** Only their leads and signals. */
export const CardingDialog = ({ view, onClose }: AtTableProps): VNode => (
  <CardsDialog
    title="Leads and signals"
    cards={cardsForCarding(view)}
    shared="Both sides play these."
    show={(card) => (
      <div class="printed-card">
        <PrintedSection {...describeCarding(card)} />
      </div>
    )}
    onClose={onClose}
  />
);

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
