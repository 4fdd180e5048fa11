import type { Seat } from "@parlor/core/election";
import type { Hairdo, Party } from "@parlor/games/election/frontend";
import type { VNode } from "preact";
import { Bust, type Mood } from "./bust.tsx";
import { HAIR } from "./hair.tsx";
import { LOOKS } from "./looks.tsx";
import { Square } from "./pen.tsx";

interface FaceProps {
  readonly party: Party;
  readonly hairdo: Hairdo;
  readonly seat: Seat;
  readonly mood?: Mood | undefined;
}

/** A candidate's portrait: the party gives the face, and the seat gives the jacket. */
export function Face({ party, hairdo, seat, mood = "happy" }: FaceProps): VNode {
  return (
    <Square size={100}>
      <Bust look={LOOKS[party]} hair={HAIR[hairdo]} seat={seat} mood={mood} />
    </Square>
  );
}
