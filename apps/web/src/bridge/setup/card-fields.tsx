import { sideOf } from "@parlor/core/bridge";
import { otherSide, SIDE_NAMES } from "@parlor/games/bridge/frontend";
import type { VNode } from "preact";
import { useIsForRoom } from "../../session/form-purpose.ts";
import { LinkButton } from "../../ui/controls/button.tsx";
import { CARD_PAGE } from "../conventions/address.ts";
import { CardDropdown } from "../conventions/card-dropdown.tsx";
import type { Choices } from "./choices.ts";

/** In a room people have yet to choose their seats, so neither side is "ours". */
export function CardFields({ values: { seat, ours, theirs }, field }: Choices): VNode {
  const isForRoom = useIsForRoom();
  const side = sideOf(seat);
  return (
    <fieldset class="deal-fields">
      <legend>Convention cards</legend>
      <div class="card-fields">
        <CardDropdown
          label={isForRoom ? `${SIDE_NAMES[side]}'s card` : "Our card"}
          also={theirs}
          {...field("ours")}
        />
        <CardDropdown
          label={isForRoom ? `${SIDE_NAMES[otherSide(side)]}'s card` : "Their card"}
          also={ours}
          {...field("theirs")}
        />
        <LinkButton label="Edit my card" href={CARD_PAGE} />
      </div>
    </fieldset>
  );
}
