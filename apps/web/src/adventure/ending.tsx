import type { AdventureResult } from "@parlor/core/adventure/internal";
import type { VNode } from "preact";
import { Flourish } from "./transcript.tsx";

interface EndingProps {
  readonly result: AdventureResult;
  onUndo(): void;
  onRestart(): void;
}

const Finis = ({ result }: Pick<EndingProps, "result">): VNode => (
  <div class="finis" data-result={result}>
    <Flourish />
    <h3>The End</h3>
  </div>
);

export const Ending = ({ result, onUndo, onRestart }: EndingProps): VNode => (
  <>
    <Finis result={result} />
    <div class="row finis-choices">
      <button type="button" class={`button ${result === "won" ? "" : "primary"}`} onClick={onUndo}>
        Take back the last move
      </button>
      <button type="button" class="button" onClick={onRestart}>
        Begin again
      </button>
    </div>
  </>
);
