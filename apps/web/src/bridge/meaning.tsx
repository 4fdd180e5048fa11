import { type Auction, type Call, type Seat, seatAfter } from "@parlor/core/bridge";
import {
  type Bidding,
  meaningIfCalled,
  meaningsOf,
  nameMeaning,
  SEAT_NAMES,
  showCall,
} from "@parlor/games/bridge/frontend";
import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { AuctionGrid, type AuctionGridProps } from "./parts/auction.tsx";
import { SuitText } from "./parts/suit.tsx";

type Meaning = ReturnType<typeof meaningIfCalled>;

const Explained = ({ title, meaning }: { title: string; meaning: Meaning }): VNode => (
  <>
    <b>
      <SuitText text={meaning.name === "Pass" ? `${title}.` : `${title}: ${meaning.name}.`} />
    </b>{" "}
    {meaning.promises && <SuitText text={`${meaning.promises}. `} />}
    <span>
      <SuitText text={meaning.says} />
    </span>
  </>
);

const titleOf = ({ dealer }: Auction, place: number, { call }: Meaning): string =>
  `${SEAT_NAMES[seatAfter(dealer, place)]}'s ${call === "P" ? "pass" : showCall(call)}`;

/** Every call so far, the latest first. */
export function Meanings({ bidding }: { bidding: Bidding }): VNode {
  const items = meaningsOf(bidding).map((meaning, place) => (
    <li key={place} class="call-meaning">
      <b>
        <SuitText text={titleOf(bidding.auction, place, meaning)} />
      </b>{" "}
      <SuitText text={meaning.name === "Pass" ? meaning.promises : nameMeaning(meaning)} />
    </li>
  ));
  if (items.length === 0) return <p class="soft">Nobody has called yet.</p>;
  return <ul class="call-meanings">{items.toReversed()}</ul>;
}

export const MeaningIfCalled = ({ bidding, call }: { bidding: Bidding; call: Call }): VNode => (
  <Explained title={showCall(call)} meaning={meaningIfCalled(bidding, call)} />
);

export interface AuctionReading {
  /** For the grid that is being read. */
  readonly grid: AuctionGridProps;
  /** Of the call that is pointed at or chosen, or else of the last that was not a pass. */
  readonly meaning: VNode | null;
  readonly isPointing: boolean;
}

export function useAuctionReading({ auction, vulnerable }: Bidding): AuctionReading {
  const { calls, dealer } = auction;
  const history = `${dealer} ${vulnerable} ${calls.join()}`;
  const meanings = useMemo(() => meaningsOf({ auction, vulnerable }), [history]);
  const [chosen, setChosen] = useState<{ place: number; history: string } | null>(null);
  const [pointed, setPointed] = useState<number | null>(null);

  const lastBid = calls.findLastIndex((call) => call !== "P");
  const usual = lastBid < 0 ? calls.length - 1 : lastBid;
  const selected = chosen?.history === history ? chosen.place : usual;
  const place = pointed !== null && pointed < calls.length ? pointed : selected;
  const meaning = meanings[place];
  return {
    grid: {
      auction,
      vulnerable,
      selected,
      alerted: meanings.flatMap(({ isArtificial }, at) => (isArtificial ? at : [])),
      onSelect: (at) => setChosen({ place: at, history }),
      onPoint: setPointed,
    },
    meaning: meaning ? (
      <Explained title={titleOf(auction, place, meaning)} meaning={meaning} />
    ) : null,
    isPointing: pointed !== null,
  };
}

/** An auction that is over, with the meaning of any call. `bottom` has the last column. */
export function ExplainedAuction({ bidding, bottom }: { bidding: Bidding; bottom: Seat }): VNode {
  const { grid, meaning } = useAuctionReading(bidding);
  if (bidding.auction.calls.length === 0)
    return <p class="soft">The contract was set, so there was no auction.</p>;
  return (
    <div class="explained-auction">
      <AuctionGrid {...grid} first={seatAfter(bottom, 1)} />
      <p class="call-meaning" aria-live="polite">
        {meaning}
      </p>
    </div>
  );
}
