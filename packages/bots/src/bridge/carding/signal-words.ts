import { SUIT_NAMES } from "@parlor/core/bridge/internal";
import { match } from "ts-pattern";
import type { Signal } from "./signals.ts";

/** What one answer to a signal says, to follow "It" or "A high card". */
export function describeAnswer(signal: Signal, answer: boolean): string {
  const suit = SUIT_NAMES[signal.suit];
  return match(signal)
    .with({ kind: "attitude" }, () => `${answer ? "encourages" : "discourages"} ${suit}`)
    .with({ kind: "count" }, () => `shows an ${answer ? "even" : "odd"} number of ${suit}`)
    .with({ kind: "discard" }, () => `${answer ? "asks for" : "shows no interest in"} ${suit}`)
    .with({ kind: "suitPreference" }, ({ higher, lower }) =>
      answer
        ? `asks for ${SUIT_NAMES[higher]}, the higher of the other side suits`
        : `asks for ${SUIT_NAMES[lower]}, the lower of the other side suits`,
    )
    .with(
      { kind: "lavinthal" },
      ({ higher, lower }) =>
        `shows no interest in ${suit}, and points to ${SUIT_NAMES[answer ? higher : lower]}`,
    )
    .exhaustive();
}
