import "./felt.css";
import { nearSeat, seatsFrom } from "@parlor/games/bridge/frontend";
import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { Button } from "../../ui/controls/button.tsx";
import { SuitText } from "../parts/suit.tsx";
import { TrickOfCards } from "../parts/trick.tsx";
import { Bidding } from "./bidding.tsx";
import { captionOf, HintText } from "./caption.tsx";
import { SeatAtTable } from "./seat.tsx";
import { hintedMove, isAuctionShown, type TableProps, wonTrickOf } from "./shown-board.ts";
import { useCardKeys } from "./use-card-keys.ts";
import { useCardMotion } from "./use-card-motion.ts";

/** The four seats, around the auction or the trick. */
export function Felt(props: TableProps): VNode {
  const { shown } = props;
  const { view, board, prompt, hint } = shown;
  const bottom = nearSeat(view);
  const moves = prompt?.offer.moves ?? [];
  const playable = moves.flatMap((move) => (move.kind === "card" ? move.card : []));
  const advised = hintedMove(shown);
  const hinted = advised?.kind === "card" ? advised.card : null;
  const won = wonTrickOf(shown);
  const play = isAuctionShown(shown) ? null : board.play;

  const felt = useRef<HTMLDivElement>(null);
  useCardMotion(felt, shown);
  useCardKeys(playable, hinted, shown.seq);

  return (
    <div ref={felt} class={`felt cloth ${play ? "in-play" : "in-auction"}`}>
      {seatsFrom(bottom).map((seat) => (
        <SeatAtTable key={seat} {...props} seat={seat} playable={playable} hinted={hinted} />
      ))}
      {play ? (
        <>
          <TrickOfCards trick={won ?? play.trick} bottom={bottom} winner={won?.winner ?? null} />
          <div class="play-caption">
            <section
              class={hint ? "hint-card" : ""}
              aria-label="Hint"
              aria-live="polite"
              tabIndex={hint ? 0 : undefined}
            >
              {hint && <HintText hint={hint} />}
            </section>
            {!hint && (
              <p class="on-felt">
                <SuitText text={captionOf(shown)} />
              </p>
            )}
            {prompt?.id === "claim" && (
              <div class="row claim-answers">
                <Button label="Agree" isPrimary onUse={() => props.onMove({ kind: "agree" })} />
                <Button label="Contest" onUse={() => props.onMove({ kind: "contest" })} />
              </div>
            )}
          </div>
        </>
      ) : (
        <Bidding {...props} />
      )}
    </div>
  );
}
