import "./auction.css";
import {
  type Auction,
  type Call,
  isAuctionOver,
  isBid,
  isVulnerable,
  levelOf,
  type Seat,
  seatAfter,
  sideOf,
  strainOf,
  type Vulnerability,
} from "@parlor/core/bridge";
import { SEAT_NAMES, STRAIN_NAMES, seatsFrom, showCall } from "@parlor/games/bridge/frontend";
import type { VNode } from "preact";
import { walkButtons } from "./arrows.ts";
import { SuitText } from "./suit.tsx";

const CALL_WORDS = { P: "Pass", X: "Double", XX: "Redouble" } as const;

/** `2 hearts`. */
export function speakCall(call: Call): string {
  if (!isBid(call)) return CALL_WORDS[call];
  const strain = STRAIN_NAMES[strainOf(call)];
  return levelOf(call) === 1 ? `1 ${strain.replace(/s$/, "")}` : `${levelOf(call)} ${strain}`;
}

export interface AuctionGridProps {
  readonly auction: Auction;
  readonly vulnerable: Vulnerability;
  /** The seat of the first column. */
  readonly first?: Seat;
  /** Calls are named by their places in the auction, from 0. */
  readonly selected?: number | null;
  /** Calls to mark as artificial. */
  readonly alerted?: readonly number[];
  /** Puts a question mark where the next call goes. */
  readonly isAwaiting?: boolean;
  onSelect?(place: number): void;
  /** The pointer or the focus has come to a call, or left it. */
  onPoint?(place: number | null): void;
}

export function AuctionGrid(props: AuctionGridProps): VNode {
  const { auction, vulnerable, first = "W", selected, alerted = [], onSelect, onPoint } = props;
  const { calls, dealer } = auction;
  const seats = seatsFrom(first);
  const blanks = seats.indexOf(dealer);
  const isAwaiting = props.isAwaiting && !isAuctionOver(auction);
  const rounds = Math.ceil((blanks + calls.length + (isAwaiting ? 1 : 0)) / 4);

  function cell(place: number): VNode | null {
    const call = calls[place];
    if (!call) return isAwaiting && place === calls.length ? <span class="call due">?</span> : null;
    const isAlerted = alerted.includes(place);
    const classes = `call call-${isBid(call) ? "bid" : call} ${isAlerted ? "alerted" : ""}`;
    const text = <SuitText text={showCall(call)} />;
    if (!onSelect) return <span class={classes}>{text}</span>;
    const caller = SEAT_NAMES[seatAfter(dealer, place)];
    return (
      <button
        type="button"
        class={classes}
        aria-pressed={place === selected}
        tabIndex={place === (selected ?? calls.length - 1) ? 0 : -1}
        onClick={() => onSelect(place)}
        onPointerEnter={({ pointerType }) => pointerType === "mouse" && onPoint?.(place)}
        onPointerLeave={() => onPoint?.(null)}
        onFocus={({ currentTarget }) => currentTarget.matches(":focus-visible") && onPoint?.(place)}
        onBlur={() => onPoint?.(null)}
      >
        <span aria-hidden="true">{text}</span>
        <span class="unseen">{`${caller}: ${speakCall(call)}${isAlerted ? ", artificial" : ""}`}</span>
      </button>
    );
  }

  return (
    <table class="auction-grid" aria-label="Auction" onKeyDown={walkButtons}>
      <thead>
        <tr>
          {seats.map((seat) => {
            const isRed = isVulnerable(vulnerable, sideOf(seat));
            return (
              <th key={seat} scope="col" class={isRed ? "vulnerable" : ""}>
                {SEAT_NAMES[seat]}
                {isRed && <span class="unseen">, vulnerable</span>}
              </th>
            );
          })}
        </tr>
      </thead>
      <tbody>
        {Array.from({ length: Math.max(1, rounds) }, (_, round) => (
          <tr key={round}>
            {seats.map((seat, column) => (
              <td key={seat}>{cell(4 * round + column - blanks)}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
