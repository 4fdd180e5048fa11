import { err, ok, type Result } from "@parlor/core";
import {
  type BySide,
  type ConventionCard,
  leftOf,
  partnerOf,
  rightOf,
  type Seat,
  STANDARD_CARDS,
  sideOf,
} from "@parlor/core/bridge";
import {
  CARD_SETTINGS,
  choiceWith,
  hasOwnName,
  isSameCard,
  LONGEST_CARD_NAME,
  lackOfBase,
  otherSide,
  USUAL_CARDS,
  withChoice,
} from "@parlor/core/bridge/internal";
import { SEAT_NAMES } from "@parlor/parsers/bridge/internal";
import { BASICS } from "./basics.ts";
import { CONTESTED } from "./contested.ts";
import type { Lesson, Sides } from "./lesson.ts";
import { UNCONTESTED } from "./uncontested.ts";

/** A kind of hand to practise. Without `cards`, both sides play SAYC. */
export interface Drill {
  readonly id: string;
  readonly title: string;
  readonly blurb: string;
  /** In the language of `dealer`. It names the dealer, so that the learner in `seat` meets the situation. */
  script(seat: Seat, cards?: BySide<ConventionCard>): string;
  /** The cards, with its convention switched on for the learner's side. If their base cannot play it, a clause. */
  cardsFor(seat: Seat, cards?: BySide<ConventionCard>): Result<BySide<ConventionCard>, string>;
}

/** A card's own name would otherwise hide the change. */
function nameWith(card: ConventionCard, added: string): string {
  const ending = ` with ${added}`;
  return hasOwnName(card)
    ? [...card.name].slice(0, LONGEST_CARD_NAME - ending.length).join("") + ending
    : card.name;
}

function cardFor(
  { id, base, setting: wanted }: Lesson,
  card: ConventionCard,
): Result<ConventionCard, string> {
  if (base && base !== card.base) {
    // Nobody need have chosen the usual card, and it has no changes to lose.
    return isSameCard(card, STANDARD_CARDS.sayc)
      ? ok(STANDARD_CARDS[base])
      : err(`the ${id} drill needs a card that is based on ${base}, not on ${card.base}`);
  }
  const [key, usual] = wanted ?? [];
  const setting = CARD_SETTINGS.find((one) => one.key === key);
  const choice = setting && choiceWith(setting, usual);
  if (!choice || wanted?.includes(card[setting.key], 1)) return ok(card);
  const lack = lackOfBase(card.base, setting);
  return lack
    ? err(`the ${id} drill needs ${lack}, which ${card.base} does not have`)
    : ok({ ...withChoice(card, setting, choice), name: nameWith(card, choice.name) });
}

function drillFrom(lesson: Lesson): Drill {
  const { id, title, blurb, dealer, lengths, terms } = lesson;

  function cardsFor(seat: Seat, cards = USUAL_CARDS): ReturnType<Drill["cardsFor"]> {
    const card = cardFor(lesson, cards[sideOf(seat)]);
    return card.ok ? ok({ ...cards, [sideOf(seat)]: card.value }) : card;
  }

  function script(seat: Seat, chosen = USUAL_CARDS): string {
    const suited = cardsFor(seat, chosen);
    const cards = suited.ok ? suited.value : chosen;
    const word = (one: Seat): string => SEAT_NAMES[one].toLowerCase();
    const sides: Sides = {
      you: word(seat),
      partner: word(partnerOf(seat)),
      left: word(leftOf(seat)),
      right: word(rightOf(seat)),
      ours: cards[sideOf(seat)],
      theirs: cards[otherSide(sideOf(seat))],
    };
    const predeals = (lengths?.(sides) ?? []).map((length) => `predeal ${length}\n`).join("");
    return `dealer ${sides[dealer]}\n${predeals}condition ${terms(sides).join("\n  && ")}\n`;
  }

  return { id, title, blurb, script, cardsFor };
}

/** Lessons for practice. Each writes a dealer script that gives a seat the hands for it. */
export const DRILLS: readonly Drill[] = [...BASICS, ...UNCONTESTED, ...CONTESTED].map(drillFrom);
