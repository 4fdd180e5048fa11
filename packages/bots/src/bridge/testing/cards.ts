import { pick } from "@parlor/core";
import { STANDARD_CARDING, STANDARD_CARDS } from "@parlor/core/bridge";

const CHOICES = {
  notrump: [
    [10, 12],
    [12, 14],
    [13, 15],
    [14, 16],
    [15, 17],
    [15, 18],
    [16, 18],
  ].map(([min, max]) => ({ min, max })),
  blackwood: ["none", "plain", "1430", "3014"],
  twos: ["weak", "strong"],
  jumpShifts: ["weak", "strong"],
  fourthSuit: ["natural", "round", "game"],
  jumpOvercalls: ["weak", "strong"],
  notrumpDefence: ["natural", "cappelletti", "landy", "dont"],
};

/** Those that bear on the bidding. */
const SETTINGS = Object.keys(STANDARD_CARDS.sayc).filter(
  (key) => !["name", "base", ...Object.keys(STANDARD_CARDING)].includes(key),
);

const valuesOf = (setting) => CHOICES[setting] ?? [false, true];

/** The card without whatever needs something that it lacks. */
const mended = (card) => ({
  ...card,
  texas: card.texas && card.transfers,
  smolen: card.smolen && card.stayman && card.transfers,
  forcingNotrump: card.forcingNotrump && card.base !== "acol",
});

/** Every base, with every one setting changed. */
export const VARIED_CARDS = Object.values(STANDARD_CARDS).flatMap((base) =>
  SETTINGS.flatMap((setting) =>
    valuesOf(setting).map((value) => mended({ ...base, [setting]: value })),
  ),
);

export const randomCard = (dice) =>
  mended({
    ...pick(dice, Object.values(STANDARD_CARDS)),
    ...Object.fromEntries(SETTINGS.map((setting) => [setting, pick(dice, valuesOf(setting))])),
  });
