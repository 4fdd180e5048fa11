import "./felt.css";
import { seatsFrom } from "@parlor/core/bridge/internal";
import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { SuitText } from "../parts/suit.tsx";
import { TrickOfCards } from "../parts/trick.tsx";
import { Bidding } from "./bidding.tsx";
import { captionOf, HintText } from "./caption.tsx";
import { hintedMove, isAuctionShown, type TableProps, wonTrickOf } from "./moment.ts";
import { SeatAtTable } from "./seat.tsx";
import { useCardKeys } from "./use-card-keys.ts";
import { useTravel } from "./use-travel.ts";

/** The four seats, around the auction or the trick. */
export function Felt(props: TableProps): VNode {
  const { moment } = props;
  const { view, board, prompt, hint } = moment;
  const [bottom] = view.conditions.people;
  const moves = prompt?.offer.moves ?? [];
  const playable = moves.flatMap((move) => (move.kind === "card" ? move.card : []));
  const advised = hintedMove(moment);
  const hinted = advised?.kind === "card" ? advised.card : null;
  const won = wonTrickOf(moment);
  const play = isAuctionShown(moment) ? null : board.play;

  const felt = useRef<HTMLDivElement>(null);
  useTravel(felt, moment);
  useCardKeys(playable, hinted);

  return (
    <div ref={felt} class={`felt baize ${play ? "in-play" : "in-auction"}`}>
      {seatsFrom(bottom).map((seat) => (
        <SeatAtTable key={seat} {...props} seat={seat} playable={playable} hinted={hinted} />
      ))}
      {play ? (
        <>
          <TrickOfCards trick={won ?? play.trick} bottom={bottom} winner={won?.winner ?? null} />
          <div class="play-caption">
            <p class={hint ? "hint-card" : ""} aria-live="polite">
              {hint && <HintText hint={hint} />}
            </p>
            {!hint && (
              <p class="on-felt">
                <SuitText text={captionOf(moment)} />
              </p>
            )}
          </div>
        </>
      ) : (
        <Bidding {...props} />
      )}
    </div>
  );
}
