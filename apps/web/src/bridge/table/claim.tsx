import { type BoardView, type Side, sideOf } from "@parlor/core/bridge";
import { SIDE_NAMES, showOutcome, tricksWon } from "@parlor/games/bridge/frontend";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Select } from "../../ui/controls/select.tsx";
import { Dialog } from "../../ui/page/dialog.tsx";
import { SuitText } from "../parts/suit.tsx";

interface ClaimProps {
  readonly play: NonNullable<BoardView["play"]>;
  readonly side: Side;
  /** The tricks that are left. */
  readonly most: number;
  readonly hasSeparateScreens: boolean;
  onClaim(tricks: number): void;
  onClose(): void;
}

export function ClaimDialog({
  play,
  side,
  most,
  hasSeparateScreens,
  onClaim,
  onClose,
}: ClaimProps): VNode {
  const [tricks, setTricks] = useState(most);
  const { contract } = play;
  const declaring = sideOf(contract.declarer);
  const total = tricksWon(play, declaring) + (side === declaring ? tricks : most - tricks);
  const counts = Array.from({ length: most + 1 }, (_, lost) => most - lost);
  const confirm = (
    <button type="submit" class="button primary" onClick={() => onClaim(tricks)}>
      {tricks === 0 ? "Concede the rest" : `Claim ${tricks}`}
    </button>
  );
  return (
    <Dialog title="Claim" closeLabel="Play on" actions={confirm} onClose={onClose}>
      <label class="row">
        More tricks for {SIDE_NAMES[side]}
        <Select
          among={counts}
          value={tricks}
          show={(one) => `${one} of ${most}`}
          onChoose={setTricks}
        />
      </label>
      <p aria-live="polite">
        <SuitText text={`That would be ${showOutcome({ contract, tricks: total })}.`} />
      </p>
      <p class="soft">
        {hasSeparateScreens
          ? "Opponents who are people see your cards, and may contest it. Against robots it is final, and gets no more than best play would."
          : "A claim stands only if it holds against best play. If not, play goes on."}
      </p>
    </Dialog>
  );
}
