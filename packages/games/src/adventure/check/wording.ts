import { match } from "ts-pattern";
import { counted } from "../../text/passage.ts";
import type { CheckReport, Conditions } from "./report.ts";

/** The answers to "Can it be won?" and "Can the player get stuck?". */
export function wordVerdicts(report: CheckReport): { win: string; deadEnds: string } {
  const soFar = `after ${counted(report.states, "state")}`;
  const win = match(report.winnable)
    .with("yes", () => `It can be won, in ${counted(report.walkthrough.length, "move")}.`)
    .with("no", () => "It cannot be won: the search was complete.")
    .with("unknown", () => `Whether it can be won is unknown ${soFar}.`)
    .exhaustive();
  const deadEnds = match(report.deadEnds)
    .with("none", () => "The player can never get stuck: that is proved.")
    .with("found", () => wordDeadEnd(report))
    .with("unknown", () => `Whether the player can get stuck is unknown ${soFar}.`)
    .exhaustive();
  return { win, deadEnds };
}

export const USAGE_UNKNOWN = "The search did not get far enough to say what is never used.";

function wordDeadEnd({ deadEnd, sealedBy }: CheckReport): string {
  if (deadEnd.length === 0) return "The player is stuck from the start.";
  const stuck = `The player can get stuck, in ${counted(deadEnd.length, "move")}.`;
  return sealedBy === null ? stuck : `${stuck} The last, "${sealedBy}", seals it.`;
}

/** The flags that make a list of commands play out as it did for the checker. */
export const wordConditions = ({ chance, seed }: Conditions): string =>
  chance === "random" ? `--seed ${seed}` : `--chance ${chance}`;
