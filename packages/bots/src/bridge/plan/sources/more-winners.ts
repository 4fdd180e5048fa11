import type { Suit } from "@parlor/core/bridge";
import type { Winners } from "../count/winners.ts";
import { positionFor, type Turn } from "../outcomes.ts";
import { longerIn, longestHeld } from "../position.ts";
import { evenLength, lengthsToTry, splitFor } from "../rounds.ts";
import { finesseSource, finessesLeft } from "./finesse-source.ts";
import { type Source, setUp } from "./source.ts";

/** The tricks that a suit can add to its top ones. */
export function winnersIn(turn: Turn, { outcome }: Winners, suit: Suit): Source[] {
  const position = positionFor(turn, outcome, suit);
  const finesse = finesseSource(turn, outcome, suit);
  const trap = finesse?.finesse.kind === "single" && !finesse.lacksEntry ? finesse : null;
  const most = setUp(position, suit, evenLength(position, suit)).gain;
  const lengths = lengthsToTry(position, suit).map((length): Source => {
    const { gain, losses, drivenOut, split } = setUp(position, suit, length);
    const finesseAgainst =
      trap && drivenOut.length === 1
        ? finessesLeft(turn, position, suit).map(({ against }) => against)
        : [];
    return {
      kind: "length",
      suit,
      gain,
      losses,
      drivenOut,
      split,
      finesseAgainst,
      mayBeMore: gain < most,
    };
  });
  // There is no need to lead towards honours that make their tricks by force.
  const isIdle =
    finesse?.finesse.kind !== "single" &&
    setUp(position, suit, longestHeld(position, suit)).gain >= (finesse?.gain ?? 0);
  if (!finesse || isIdle) return lengths;
  // A finesse that leaves them no card to win with brings in the long cards too.
  const { tricks } = finesse.finesse;
  const { length } = position.ours[longerIn(position, suit)][suit];
  const bringsIn = trap && tricks < length && tricks >= evenLength(position, suit);
  const whole = bringsIn
    ? [
        {
          ...finesse,
          gain: finesse.gain + length - tricks,
          split: splitFor(position, suit, tricks),
        },
      ]
    : [];
  return [...whole, finesse, ...lengths];
}
