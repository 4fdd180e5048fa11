import { type Card, type Election, STATE_CODES } from "@parlor/core/election";
import {
  type Area,
  DIVISIONS,
  HAIRDOS,
  homeStateOf,
  LOOP_NAMES,
  MOST_TURNS,
  PARTIES,
  picksFor,
  REGIONS,
  SKILLS,
  WATERS,
} from "@parlor/core/election/internal";
import * as v from "valibot";
import { type Shape, type Shapes, shapeOf, wholeNumber } from "../shape.ts";

const code = v.picklist(STATE_CODES);
const words = v.pipe(
  v.string(),
  v.minLength(1),
  v.maxLength(80),
  v.check((text) => !/\p{Cc}/u.test(text), "one line of text"),
);

const area = v.variant("kind", [
  v.object({ kind: v.picklist(["state", "neighbours"]), code: v.optional(code) }),
  v.object({ kind: v.literal("region"), region: v.picklist(REGIONS) }),
  v.object({ kind: v.literal("division"), division: v.picklist(DIVISIONS) }),
  v.object({ kind: v.literal("water"), water: v.picklist(WATERS) }),
  v.object({ kind: v.picklist(["small", "anywhere"]) }),
]);

const usesPick = (one: Area): boolean =>
  (one.kind === "state" || one.kind === "neighbours") && !one.code;

const cardFields: v.GenericSchema<unknown, Card> = v.object({
  id: words,
  name: words,
  quip: words,
  pick: v.optional(area),
  effects: v.pipe(
    v.array(v.object({ area, steps: wholeNumber(-5, 5), isGaffe: v.optional(v.boolean()) })),
    v.minLength(1),
    v.maxLength(4),
  ),
  question: v.optional(v.picklist(["capital", "neighbour"])),
});

const card = v.pipe(
  cardFields,
  v.check((one) => picksFor(one).length > 0, "a card with some state to pick"),
  v.check(
    (one) => Boolean(one.pick) === one.effects.some((effect) => usesPick(effect.area)),
    "a card that uses its pick",
  ),
  v.check(
    (one) => !one.question || Boolean(one.pick ?? homeStateOf(one, null)),
    "a card with a state to ask about",
  ),
);

const deck = v.pipe(
  v.array(card),
  v.minLength(1),
  v.maxLength(500),
  v.check(
    (cards) => new Set(cards.map(({ id }) => id)).size === cards.length,
    "cards with different ids",
  ),
);

export const deckShape: Shape<readonly Card[]> = shapeOf(deck);

export const electionShapes: Shapes<Election> = {
  options: shapeOf(
    v.object({
      rules: v.picklist(LOOP_NAMES),
      rival: v.picklist([...SKILLS, "human"]),
      turns: wholeNumber(1, MOST_TURNS),
      deck,
      hasSeparateScreens: v.optional(v.boolean()),
    }),
  ),
  move: shapeOf(
    v.variant("kind", [
      v.object({ kind: v.literal("party"), party: v.picklist(PARTIES) }),
      v.object({ kind: v.literal("hairdo"), hairdo: v.picklist(HAIRDOS) }),
      v.object({ kind: v.literal("play"), card: v.string(), state: v.nullable(code) }),
      v.object({ kind: v.literal("answer"), choice: code }),
      v.object({ kind: v.literal("done") }),
    ]),
  ),
};
