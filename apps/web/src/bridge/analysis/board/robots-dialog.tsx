import { SEATS, type Seat, type SetBoard } from "@parlor/core/bridge";
import { bridgeBox, matchOptions } from "@parlor/games/bridge";
import { SEAT_NAMES } from "@parlor/games/bridge/frontend";
import { reasonFor, sentence } from "@parlor/games/frontend";
import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { go, linkTo } from "../../../app/route.ts";
import { freshSeed } from "../../../session/rooms.ts";
import { storeNewGame } from "../../../storage/save-store.ts";
import { Dialog } from "../../../ui/page/dialog.tsx";
import { Dropdown } from "../../dropdown.tsx";

interface RobotsDialogProps {
  readonly board: SetBoard;
  /** Whoever acts next. */
  readonly likelySeat: Seat;
  onClose(): void;
}

export function RobotsDialog({ board, likelySeat, onClose }: RobotsDialogProps): VNode {
  const [seat, setSeat] = useState(likelySeat);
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
      actions={
        <button type="button" class="button primary" onClick={sitDown}>
          Sit down
        </button>
      }
    >
      <p>The game starts from this very moment. The browser's Back button returns here.</p>
      <Dropdown<Seat>
        label="Your seat"
        value={seat}
        among={SEATS}
        show={(one) => SEAT_NAMES[one]}
        onChoose={setSeat}
      />
      <label class="check">
        <input type="checkbox" checked={isOpen} onChange={() => setOpen(!isOpen)} />
        Keep all four hands showing
      </label>
      {failure && (
        <p class="fault" role="alert">
          {failure}
        </p>
      )}
    </Dialog>
  );
}
