import { counted, sentence } from "@parlor/games/frontend";
import type { VNode } from "preact";
import { Button } from "../../../ui/controls/button.tsx";
import type { TableQueue } from "./table-queue.ts";

export const showProgress = ({ tables, total }: TableQueue): string =>
  `Solved ${tables.size.toLocaleString("en-US")} of ${counted(total, "deal")}`;

export function Progress({ solving }: { solving: TableQueue }): VNode | null {
  const { tables, total, failures, isPaused } = solving;
  if (total === 0) return null;
  const isAtWork = tables.size + failures.size < total && !solving.isBroken;
  return (
    <div class="study-progress bar screen-only">
      <span class="soft">{showProgress(solving)}</span>
      {isAtWork && (
        <>
          <progress aria-label="Solving" max={total} value={tables.size} />
          <Button
            label={isPaused ? "Resume" : "Pause"}
            onUse={() => solving.setPaused(!isPaused)}
          />
        </>
      )}
    </div>
  );
}

interface SolverFailureProps {
  /** A clause. */
  readonly reason: string | null | undefined;
  onRetry(): void;
}

export function SolverFailure({ reason, onRetry }: SolverFailureProps): VNode | null {
  if (!reason) return null;
  return (
    <div class="panel row study-findings grave screen-only" role="alert">
      <p>The solver stopped. {sentence(reason)}</p>
      <Button label="Try again" onUse={onRetry} />
    </div>
  );
}

export const SolvingFailure = ({ solving }: { solving: TableQueue }): VNode => (
  <SolverFailure reason={solving.failures.values().next().value} onRetry={() => solving.retry()} />
);
