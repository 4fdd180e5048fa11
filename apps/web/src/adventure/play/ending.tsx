import type { AdventureResult } from "@parlor/games/adventure/frontend";
import type { VNode } from "preact";
import { EndButtons } from "../../ui/page/end-buttons.tsx";
import { Flourish } from "./transcript.tsx";

interface EndingProps {
  readonly result: AdventureResult;
  onUndo(): void;
  onRestart(): void;
}

export const Ending = ({ result, onUndo, onRestart }: EndingProps): VNode => (
  <>
    <div class="finis" data-result={result}>
      <Flourish />
      <h3>The End</h3>
    </div>
    <EndButtons onAgain={onRestart}>
      <button type="button" class="button" onClick={onUndo}>
        Take back the last move
      </button>
    </EndButtons>
  </>
);
