import type { Seat } from "@parlor/core/bridge";
import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { type ShownBoard, wonTrickOf } from "./shown-board.ts";

const PLAYING: KeyframeAnimationOptions = { duration: 240, easing: "cubic-bezier(.2,.7,.3,1)" };
const GATHERING: KeyframeAnimationOptions = { duration: 280, easing: "ease-in", fill: "forwards" };

/** The shift that puts an element's middle on a box's. */
function shiftTo(element: Element, box: DOMRect): string {
  const own = element.getBoundingClientRect();
  const across = box.x + box.width / 2 - (own.x + own.width / 2);
  const down = box.y + box.height / 2 - (own.y + own.height / 2);
  return `${across}px ${down}px`;
}

/** Flies each card from its hand to the trick, and each trick to its winner. */
export function useCardMotion(felt: RefObject<HTMLElement | null>, shown: ShownBoard): void {
  const lastSeen = useRef(new Map<string | undefined, DOMRect>());
  const played = shown.events.find((event) => event.kind === "played");
  const winner = shown.stage === "clearing" ? wonTrickOf(shown)?.winner : undefined;

  const isCalm = (): boolean => matchMedia("(prefers-reduced-motion: reduce)").matches;
  const boxOf = (seat: Seat): DOMRect | undefined =>
    felt.current?.querySelector(`[data-seat="${seat}"]`)?.getBoundingClientRect();

  useLayoutEffect(() => {
    if (!played || isCalm()) return;
    const card = felt.current?.querySelector(`.trick-card[data-card="${played.card}"]`);
    const from = lastSeen.current.get(played.card) ?? boxOf(played.seat);
    if (card && from) card.animate({ translate: [shiftTo(card, from), "0 0"] }, PLAYING);
  }, [played]);

  useLayoutEffect(() => {
    const to = winner && boxOf(winner);
    if (!to || isCalm()) return;
    const flights = [...(felt.current?.querySelectorAll(".trick-card") ?? [])].map((card) =>
      card.animate({ translate: shiftTo(card, to), scale: 0.5, opacity: 0 }, GATHERING),
    );
    // An undo may leave some of these cards on the table.
    return () => {
      for (const flight of flights) flight.cancel();
    };
  }, [winner]);

  useLayoutEffect(() => {
    lastSeen.current.clear();
    for (const slot of felt.current?.querySelectorAll<HTMLElement>(".card-slot") ?? []) {
      const face = slot.querySelector(".card-face");
      if (face) lastSeen.current.set(slot.dataset.card, face.getBoundingClientRect());
    }
  });
}
