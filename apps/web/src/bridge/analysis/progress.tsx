import { counted, sentence } from "@parlor/games/internal";
import type { VNode } from "preact";
import type { Solving } from "./solving.ts";

export const showProgress = ({ tables, total }: Solving): string =>
  `Solved ${tables.size.toLocaleString("en-US")} of ${counted(total, "deal")}`;

export function Progress({ solving }: { solving: Solving }): VNode | null {
  const { tables, total, failures, isPaused } = solving;
  if (total === 0) return null;
  const isAtWork = tables.size + failures.size < total && !solving.isBroken;
  return (
    <div class="study-progress screen-only">
      <span class="soft">{showProgress(solving)}</span>
      {isAtWork && (
        <>
          <progress aria-label="Solving" max={total} value={tables.size} />
          <button type="button" class="button" onClick={() => solving.setPaused(!isPaused)}>
            {isPaused ? "Resume" : "Pause"}
          </button>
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
      <button type="button" class="button" onClick={onRetry}>
        Try again
      </button>
    </div>
  );
}

export const SolvingFailure = ({ solving }: { solving: Solving }): VNode => (
  <SolverFailure reason={solving.failures.values().next().value} onRetry={() => solving.retry()} />
);
