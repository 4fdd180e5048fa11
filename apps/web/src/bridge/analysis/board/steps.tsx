import {
  afterTrying,
  backOnRecord,
  type CardResult,
  type Cursor,
  steppedByTrick,
  steppedTo,
} from "@parlor/games/bridge/frontend";
import type { VNode } from "preact";
import { Icon, type IconName } from "../../../ui/controls/icon.tsx";
import { useKeys } from "../../../ui/use-keys.ts";
import type { BoardProps } from "./props.ts";

interface StepButtonProps {
  readonly sign: IconName;
  readonly label: string;
  readonly isAvailable: boolean;
  onUse(): void;
}

export const StepButton = ({ sign, label, isAvailable, onUse }: StepButtonProps): VNode => (
  <button
    type="button"
    class="button study-step"
    data-repeats
    aria-label={label}
    title={label}
    aria-disabled={!isAvailable}
    onClick={() => isAvailable && onUse()}
  >
    <Icon name={sign} />
  </button>
);

interface StepsProps extends BoardProps {
  readonly cardResults: readonly CardResult[] | null;
  onMove(to: Cursor): void;
}

export function Steps({ study, cursor, position, cardResults, onMove }: StepsProps): VNode {
  const to = (step: number): Cursor => steppedTo(study, cursor, step);
  const byTrick = (way: 1 | -1): Cursor => steppedByTrick(study, cursor, way);
  const steps = [
    { sign: "first", label: "To the start", keys: ["home"], goal: to(0) },
    { sign: "trickBack", label: "Back a trick", keys: ["<"], goal: byTrick(-1) },
    { sign: "back", label: "Step back", keys: ["arrowleft", ","], goal: to(cursor.step - 1) },
    {
      sign: "forward",
      label: "Step forward",
      keys: ["arrowright", "."],
      goal: to(cursor.step + 1),
    },
    { sign: "trickForward", label: "Forward a trick", keys: [">"], goal: byTrick(1) },
    { sign: "last", label: "To the end", keys: ["end"], goal: to(position.lastStep) },
  ] as const;

  // Of equal cards, the line's own if it is one, and otherwise the lowest of a suit.
  const equals = cardResults?.filter(({ cost }) => cost === 0).map(({ card }) => card) ?? [];
  const best = equals.find((card) => card === position.line[position.cardsMade]) ?? equals.at(-1);
  const afterBest = best && afterTrying(study, cursor, best);

  useKeys(
    (key) => {
      const lettered = { b: afterBest, r: cursor.trial && backOnRecord(study, cursor) }[key];
      const goal = steps.find(({ keys }) => keys.some((one) => one === key))?.goal ?? lettered;
      if (goal) onMove(goal);
      return Boolean(goal);
    },
    { repeats: true },
  );

  return (
    <fieldset class="study-steps" aria-label="Steps">
      {steps.map(({ sign, label, goal }) => (
        <StepButton
          key={sign}
          sign={sign}
          label={label}
          isAvailable={goal.step !== cursor.step}
          onUse={() => onMove(goal)}
        />
      ))}
      <button
        type="button"
        class="button"
        title="Play a best card"
        data-repeats
        aria-disabled={!afterBest}
        onClick={() => afterBest && onMove(afterBest)}
      >
        Best
      </button>
    </fieldset>
  );
}

const KEYS = [
  ["← → or , .", "A call or a card"],
  ["< >", "A trick"],
  ["Home End", "The start, the end"],
  ["B", "Play a best card"],
  ["R", "Back to the recorded line"],
  ["P N", "The previous board, the next"],
  ["Tab, then ← → Enter", "Choose a card in the hand on play"],
] as const;

export const KeyHelp = (): VNode => (
  <details class="study-keys soft">
    <summary>Keys</summary>
    <dl>
      {KEYS.map(([keys, effect]) => (
        <div key={keys}>
          <dt>{keys}</dt>
          <dd>{effect}</dd>
        </div>
      ))}
    </dl>
  </details>
);
