import "./open-hands.css";
import {
  type Card,
  highCardPoints,
  isVulnerable,
  legalCards,
  nextToPlay,
  SEATS,
  type Seat,
  seatAfter,
  sideOf,
} from "@parlor/core/bridge";
import {
  type CardResult,
  playerAt,
  SEAT_NAMES,
  SIDES,
  showCall,
  showDeclaration,
  tricksWon,
  wholePlay,
} from "@parlor/games/bridge/frontend";
import { counted } from "@parlor/games/frontend";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { type Badge, HandOfCards } from "../../parts/hand.tsx";
import { SuitText } from "../../parts/suit.tsx";
import { TrickOfCards } from "../../parts/trick.tsx";
import type { BoardProps } from "./props.ts";

interface OpenHandsProps extends BoardProps {
  readonly cardResults: readonly CardResult[] | null;
  onPlay(card: Card): void;
}

function badgeFor(worth: CardResult | undefined): Badge | null {
  if (!worth) return null;
  const { total, cost } = worth;
  const verdict = cost === 0 ? "best" : `costs ${cost}`;
  const label = `declarer takes ${counted(total, "trick")}, ${verdict}`;
  return { text: String(total), tone: cost === 0 ? "good" : "bad", label };
}

/** The four hands and the trick, with a value on each card that can be played. */
export function OpenHands({ study, cursor, position, cardResults, onPlay }: OpenHandsProps): VNode {
  const { play, hands } = position;
  const whole = wholePlay(play, hands);
  const playable = whole ? legalCards(whole) : [];
  const isOver = play
    ? play.tricks.length === study.size
    : position.callsMade === study.calls.length;
  const onTurn = play ? nextToPlay(play.trick) : seatAfter(study.dealer, position.callsMade);
  const cloth = useRef<HTMLElement>(null);

  // A card's button goes when it is played. Someone at the keyboard carries on in the next hand.
  const hadFocus = cloth.current?.querySelector(":focus-visible");
  useLayoutEffect(() => {
    if (!hadFocus || hadFocus.isConnected) return;
    const next = [".marked button", "button"].map((kind) =>
      cloth.current?.querySelector<HTMLElement>(kind),
    );
    (next.find(Boolean) ?? cloth.current)?.focus();
  }, [cursor]);

  return (
    <section ref={cloth} class="study-cloth" aria-label="Table" tabIndex={-1}>
      {SEATS.map((seat) => {
        const cards = hands[seat];
        const isOnTurn = seat === onTurn && !isOver;
        return (
          <div key={seat} class="study-seat" data-seat={seat} style={{ gridArea: seat }}>
            <Nameplate study={study} seat={seat} isOnTurn={isOnTurn} />
            {cards ? (
              <HandOfCards
                cards={cards}
                label={`${SEAT_NAMES[seat]}'s hand`}
                layout={sideOf(seat) === "NS" ? "fan" : "rows"}
                playable={isOnTurn ? playable : []}
                marked={play ? (position.line[position.cardsMade] ?? null) : null}
                badgeOf={(card) => badgeFor(cardResults?.find((worth) => worth.card === card))}
                onPlay={onPlay}
              />
            ) : (
              <p class="study-unknown">Not known</p>
            )}
          </div>
        );
      })}
      <Middle study={study} position={position} />
    </section>
  );
}

interface NameplateProps extends Pick<BoardProps, "study"> {
  readonly seat: Seat;
  readonly isOnTurn: boolean;
}

function Nameplate({ study, seat, isOnTurn }: NameplateProps): VNode {
  const dealt = study.deal[seat];
  const isRed = isVulnerable(study.vulnerable, sideOf(seat));
  return (
    <p class={`study-nameplate ${isOnTurn ? "on-turn" : ""}`}>
      <b class={isRed ? "vulnerable" : ""}>
        {SEAT_NAMES[seat]}
        {isRed && <span class="unseen">, vulnerable</span>}
      </b>
      <span class="player">{playerAt(study.record, seat)}</span>
      {dealt && <span>{highCardPoints(dealt)} HCP</span>}
    </p>
  );
}

function Middle({ study, position: { play, callsMade } }: Omit<BoardProps, "cursor">): VNode {
  if (!play) {
    const call = study.calls[callsMade - 1];
    return (
      <div class="study-middle">
        <p class="study-plaque">
          {call ? SEAT_NAMES[call.seat] : "Dealer"}
          <b>
            <SuitText text={call ? showCall(call.call ?? "P") : SEAT_NAMES[study.dealer]} />
          </b>
        </p>
      </div>
    );
  }
  const last = play.trick.cards.length === 0 ? play.tricks.at(-1) : undefined;
  return (
    <div class="study-middle">
      <p class="study-plaque">
        <SuitText text={showDeclaration(study, play.contract)} />
      </p>
      <TrickOfCards trick={last ?? play.trick} winner={last?.winner ?? null} />
      <p class="study-count">
        {SIDES.map((side) => `${side} ${tricksWon(play, side)}`).join(" · ")}
      </p>
    </div>
  );
}
