import {
  type Debrief,
  type MatchView,
  type Seat,
  seatAfter,
  type Trick,
  type WonTrick,
} from "@parlor/core/bridge";
import {
  nearSeat,
  recordOfTable,
  SEAT_NAMES,
  type ShownTable,
  seatsFrom,
  showCard,
  tricksPlayed,
} from "@parlor/games/bridge/frontend";
import type { VNode } from "preact";
import { ColumnHeadings } from "../../ui/column-headings.tsx";
import { LinkButton } from "../../ui/controls/button.tsx";
import { writeAnalysisCards } from "../conventions/stored-cards.ts";
import { ExplainedAuction } from "../meaning.tsx";
import { AuctionGrid } from "../parts/auction.tsx";
import { SuitText } from "../parts/suit.tsx";
import { linkToRecords } from "../review/exports.tsx";

function PlayedCard({ trick, seat }: { trick: Trick | WonTrick; seat: Seat }): VNode {
  const card = trick.cards[seatsFrom(trick.leader).indexOf(seat)];
  const [isLed, isWon] = [seat === trick.leader, "winner" in trick && trick.winner === seat];
  return (
    <td class={`${isLed ? "led" : ""} ${isWon ? "won" : ""}`}>
      {card && <SuitText text={showCard(card)} />}
      <span class="unseen">{`${isLed ? ", led" : ""}${isWon ? ", won" : ""}`}</span>
    </td>
  );
}

function Tricks({ tricks, first }: { tricks: readonly (Trick | WonTrick)[]; first: Seat }): VNode {
  const seats = seatsFrom(first);
  return (
    <table class="field-table field-tricks" aria-label="Play">
      <caption class="soft">Each lead is underlined, and each winner shaded.</caption>
      <ColumnHeadings names={["Trick", ...seats.map((seat) => SEAT_NAMES[seat])]} />
      <tbody>
        {tricks.map((trick, at) => (
          <tr key={at}>
            <th scope="row">{at + 1}</th>
            {seats.map((seat) => (
              <PlayedCard key={seat} trick={trick} seat={seat} />
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

interface OtherTableProps {
  readonly view: MatchView;
  readonly debrief: Debrief;
  readonly shown: ShownTable;
}

/** One table's auction and play. */
export function OtherTable({ view, debrief, shown }: OtherTableProps): VNode {
  const { table, title, facts, auction, bidding, alerts } = shown;
  const bottom = nearSeat(view);
  const first = seatAfter(bottom, 1);
  const isPlayed = (table.cards?.length ?? 0) > 1;
  const lines = (texts: readonly string[]): VNode[] =>
    texts.map((text, at) => (
      <p key={at}>
        <SuitText text={text} />
      </p>
    ));
  return (
    <section class="panel stack other-table" aria-label="The chosen table">
      <h3 aria-live="polite">{title}</h3>
      {lines(facts)}
      <div class="other-table-record">
        {bidding && <ExplainedAuction bidding={bidding} bottom={bottom} />}
        {!bidding && auction.calls.length > 0 && (
          <div class="stack">
            <AuctionGrid
              auction={auction}
              vulnerable={debrief.board.vulnerable}
              first={first}
              alerted={table.alerts?.map(({ index }) => index)}
            />
            {lines(alerts)}
          </div>
        )}
        {isPlayed && <Tricks tricks={tricksPlayed(table, debrief.board.deal)} first={first} />}
      </div>
      {isPlayed && (
        <p>
          <LinkButton
            label="Step through the play"
            href={linkToRecords([recordOfTable(debrief, shown, view.conditions)])}
            onFollow={() => bidding && writeAnalysisCards(bidding.cards)}
          />
        </p>
      )}
    </section>
  );
}
