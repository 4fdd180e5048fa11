import type { BySide, ConventionCard, Seat, SetBoard } from "@parlor/core/bridge";
import { bridgeBox, matchOptions } from "@parlor/games/bridge";
import { reasonFor, sentence } from "@parlor/games/frontend";
import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { go, linkTo } from "../../../app/route.ts";
import { freshSeed } from "../../../session/rooms.ts";
import { storeNewGame } from "../../../storage/save-store.ts";
import { Button } from "../../../ui/controls/button.tsx";
import { Checkbox } from "../../../ui/controls/checkbox.tsx";
import { Dialog } from "../../../ui/page/dialog.tsx";
import { SideCards } from "../../conventions/card-dropdown.tsx";
import { SeatDropdown } from "../../dropdown.tsx";

interface RobotsDialogProps {
  readonly board: SetBoard;
  readonly cards: BySide<ConventionCard>;
  /** Whoever acts next. */
  readonly likelySeat: Seat;
  onClose(): void;
}

export function RobotsDialog({ board, cards, likelySeat, onClose }: RobotsDialogProps): VNode {
  const [seat, setSeat] = useState(likelySeat);
  const [conventionCards, setCards] = useState(cards);
  const [isOpen, setOpen] = useState(false);
  const [failure, setFailure] = useState("");
  /** A double click must not start two games. */
  const isSeating = useRef(false);

  async function sitDown(): Promise<void> {
    if (isSeating.current) return;
    isSeating.current = true;
    const options = matchOptions({
      people: [seat],
      isOpen,
      conventionCards,
      deals: { kind: "set", boards: [board] },
    });
    try {
      go(linkTo("bridge", await storeNewGame(bridgeBox, options, freshSeed())));
    } catch (error) {
      isSeating.current = false;
      setFailure(sentence(`the game could not be stored in this browser: ${reasonFor(error)}`));
    }
  }

  return (
    <Dialog
      title="Play on against the robots"
      closeLabel="Cancel"
      onClose={onClose}
      actions={<Button label="Sit down" isPrimary onUse={sitDown} />}
    >
      <p>The game starts from this very moment. The browser's Back button returns here.</p>
      <SeatDropdown label="Your seat" value={seat} onChoose={setSeat} />
      <SideCards cards={conventionCards} onChoose={setCards} />
      <Checkbox label="Keep all four hands showing" isOn={isOpen} onChange={setOpen} />
      {failure && (
        <p class="fault" role="alert">
          {failure}
        </p>
      )}
    </Dialog>
  );
}
