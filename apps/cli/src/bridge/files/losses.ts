import type { BoardFormat, BoardWriter } from "@parlor/parsers/bridge";
import { Failure } from "../../failure.ts";
import { warn } from "../../terminal/output.ts";

const MOST_LOSSES_NAMED = 20;

const nameOf = (format: BoardFormat): string =>
  format === "url" ? "A link" : format.toUpperCase();

/** A machine would deal a set with boards missing as if it were whole, so no file is written. */
export function refuseOmissions(format: BoardFormat, { omissions = new Set() }: BoardWriter): void {
  if (omissions.size > 0)
    throw new Failure(`${nameOf(format)} cannot hold ${[...omissions].join(", or ")}`);
}

export function warnOfLosses(format: BoardFormat, losses: Iterable<string>): void {
  const named = [...losses].slice(0, MOST_LOSSES_NAMED).join(", ");
  if (named !== "") warn(`${nameOf(format)} has no place for these, which were left out: ${named}`);
}
