import { BASE_SYSTEMS, type ConventionCard, STANDARD_CARDS } from "@parlor/core/bridge";
import {
  CARD_SETTINGS,
  choiceWith,
  contradictionsIn,
  LONGEST_CARD_NAME,
  withValue,
} from "@parlor/core/bridge/internal";
import * as v from "valibot";
import { type Shape, shapeOf } from "../../shape.ts";
import { CARD_NAME, explainContradiction, valuesOf } from "./settings.ts";

const values = Object.fromEntries(
  CARD_SETTINGS.map((setting) => [
    setting.key,
    v.optional(
      v.pipe(
        v.unknown(),
        v.check((value) => choiceWith(setting, value) !== undefined, valuesOf(setting)),
      ),
    ),
  ]),
);

const heading = v.object({
  name: v.pipe(
    v.string(),
    v.check((name) => CARD_NAME.test(name), `plain text of up to ${LONGEST_CARD_NAME} characters`),
  ),
  base: v.picklist(BASE_SYSTEMS),
});

const firstContradiction = (card: ConventionCard): string | undefined =>
  contradictionsIn(card).map((setting) => explainContradiction(card, setting))[0];

/** A setting that is left out is as the base has it, so stored cards outlast a new setting. */
export const conventionCard: v.GenericSchema<unknown, ConventionCard> = v.pipe(
  v.intersect([heading, v.object(values)]),
  v.transform((stored) =>
    CARD_SETTINGS.reduce(
      (card: ConventionCard, setting) => {
        const choice = choiceWith(setting, stored[setting.key]);
        return choice ? withValue(card, setting, choice) : card;
      },
      { ...STANDARD_CARDS[stored.base], name: stored.name },
    ),
  ),
  v.check(
    (card) => firstContradiction(card) === undefined,
    ({ input }) => `a card whose settings agree (${firstContradiction(input)})`,
  ),
);

export const cardShape: Shape<ConventionCard> = shapeOf(conventionCard);
