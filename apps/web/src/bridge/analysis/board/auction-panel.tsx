import type { BySide, ConventionCard } from "@parlor/core/bridge";
import { nameMeaning, SEAT_NAMES, showCall } from "@parlor/games/bridge/frontend";
import type { VNode } from "preact";
import { keepFocus } from "../../../ui/input.ts";
import { SideCards } from "../../conventions/card-dropdown.tsx";
import { AuctionGrid } from "../../parts/auction.tsx";
import { SuitText } from "../../parts/suit.tsx";
import type { BoardProps } from "./props.ts";

interface AuctionPanelProps extends BoardProps {
  onStep(step: number): void;
  onCards(cards: BySide<ConventionCard>): void;
}

/** A contract of the reader's own has no auction. */
export function AuctionPanel({
  study,
  cursor,
  position,
  onStep,
  onCards,
}: AuctionPanelProps): VNode | null {
  const { calls, dealer, vulnerable } = study;
  if (calls.length === 0 || cursor.trial?.contract) return null;
  const selected =
    position.cardsMade === 0 && position.callsMade > 0 ? position.callsMade - 1 : null;
  const alerted = calls.flatMap(({ notes }, place) => (notes.length > 0 ? place : []));
  return (
    <section class="panel stack">
      <h3>Auction</h3>
      {/* biome-ignore lint/a11y/noStaticElementInteractions: it only keeps the focus where it was */}
      <div onMouseDown={keepFocus}>
        <AuctionGrid
          auction={{ dealer, calls: calls.map(({ call }) => call ?? "P") }}
          vulnerable={vulnerable}
          selected={selected}
          alerted={alerted}
          onSelect={(place) => onStep(place + 1)}
        />
      </div>
      <dl class="study-meanings">
        {calls.map(({ call, seat, notes, meaning }, place) =>
          call === "P" && notes.length === 0 ? null : (
            <div key={place} class={place === selected ? "current" : ""}>
              <dt>
                <span class="soft" title={SEAT_NAMES[seat]}>
                  {seat}
                </span>{" "}
                <SuitText text={call ? showCall(call) : "–"} />
              </dt>
              <dd>
                <SuitText text={meaning ? nameMeaning(meaning) : ""} />
                {notes.map((note) => (
                  <p key={note} class="quoted">
                    <SuitText text={note} />
                  </p>
                ))}
              </dd>
            </div>
          ),
        )}
      </dl>
      <p class="soft">The meanings follow these cards, which the players may not have used.</p>
      <SideCards cards={study.conventionCards} onChoose={onCards} />
    </section>
  );
}
