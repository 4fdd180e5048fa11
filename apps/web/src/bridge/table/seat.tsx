import "./seat.css";
import {
  type Card,
  cardsPlayed,
  dummyOf,
  highCardPoints,
  isVulnerable,
  type Seat,
  sideOf,
} from "@parlor/core/bridge";
import { HAND_SIZE, nearSeat, SEAT_NAMES, seatsFrom } from "@parlor/games/bridge/frontend";
import type { VNode } from "preact";
import { CardBack } from "../parts/card.tsx";
import { HandOfCards } from "../parts/hand.tsx";
import { placeOf } from "../parts/trick.tsx";
import { isAuctionShown, type ShownBoard, type TableProps } from "./shown-board.ts";
import { useIsPhone } from "./use-screen.ts";

function roleOf({ board: { play, auction, hands } }: ShownBoard, seat: Seat): string {
  if (play?.contract.declarer === seat) return "Declarer";
  if (play) return dummyOf(play.contract) === seat ? "Dummy" : "";
  const hand = hands[seat];
  const points = hand ? [`${highCardPoints(hand)}\u00a0HCP`] : [];
  return [...(auction.dealer === seat ? ["Dealer"] : []), ...points].join(", ");
}

function cardsLeft({ board: { play } }: ShownBoard, seat: Seat): number {
  if (!play) return HAND_SIZE;
  const hasPlayed = seatsFrom(play.trick.leader).indexOf(seat) < play.trick.cards.length;
  return HAND_SIZE - Math.floor(cardsPlayed(play).length / 4) - (hasPlayed ? 1 : 0);
}

interface SeatProps extends TableProps {
  readonly seat: Seat;
  readonly playable: readonly Card[];
  readonly hinted: Card | null;
}

/** One side of the table: a name plate, and cards face up or face down. */
export function SeatAtTable(props: SeatProps): VNode {
  const { shown, preferences, seat, playable, hinted, onMove } = props;
  const { view, board, stage, prompt } = shown;
  const { people, isOpen, hasSeparateScreens } = view.conditions;
  const place = placeOf(seat, nearSeat(view));
  const contract = board.play?.contract;
  const isDummy = contract !== undefined && dummyOf(contract) === seat;
  const hand = board.hands[seat];
  // After the last trick every hand is known, and empty. The table should not shift for that.
  const isFaceUp =
    hand &&
    (hand.length > 0 ||
      isDummy ||
      isOpen ||
      (hasSeparateScreens ? seat === view.you : people.includes(seat)));
  const isOnTurn = (board.claim?.awaiting[0] ?? view.turn) === seat && stage === "still";
  const isPhone = useIsPhone();
  // One row on a phone has no room for gaps between dummy's suits.
  const isRacked =
    place === "top" ? isDummy && isPhone && !isAuctionShown(shown) : place !== "bottom";
  const isRed = isVulnerable(board.vulnerable, sideOf(seat));
  const name = SEAT_NAMES[seat];
  const person = shown.others.names[seat];

  return (
    <div class={`bridge-seat at-${place} ${isFaceUp ? "face-up" : "face-down"}`} data-seat={seat}>
      <p
        class={`name-plate ${isRed ? "vulnerable" : ""} ${isOnTurn ? "on-turn" : ""} ${isOnTurn && !prompt ? "thinking" : ""}`}
      >
        <b>{name}</b>{" "}
        {person && (
          <>
            <bdi class="seat-person">{person}</bdi>{" "}
          </>
        )}
        <span>{roleOf(shown, seat)}</span>
      </p>
      {isFaceUp ? (
        <HandOfCards
          cards={hand}
          label={`${name}'s hand`}
          layout={isRacked ? "rows" : isDummy ? "suits" : "fan"}
          strain={contract?.strain ?? null}
          playable={view.turn === seat ? playable : []}
          marked={hinted}
          turn={shown.seq}
          isGuarded={preferences.taps[0] === "two"}
          onPlay={(card) => onMove({ kind: "card", card })}
        />
      ) : (
        <div class="card-backs">
          {Array.from({ length: cardsLeft(shown, seat) }, (_, at) => (
            <CardBack key={at} />
          ))}
        </div>
      )}
    </div>
  );
}
