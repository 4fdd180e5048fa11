import type { ElectionView, Seat } from "@parlor/core/election";
import type { VNode } from "preact";
import { Face } from "./art/face.tsx";

interface PortraitProps {
  readonly view: ElectionView;
  readonly seat: Seat;
  readonly mood?: "happy" | "cheering" | "sad";
}

/** Always beside the candidate's name, so screen readers can pass it by. */
export function Portrait({ view, seat, mood = "happy" }: PortraitProps): VNode {
  const { party, hairdo } = view.candidates[seat];
  return (
    <span class="election-portrait" aria-hidden="true">
      {party && hairdo && <Face party={party} hairdo={hairdo} seat={seat} mood={mood} />}
    </span>
  );
}
