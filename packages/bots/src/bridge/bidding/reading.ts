import { type Call, SUITS } from "@parlor/core/bridge";
import type { Caller, Facts, Reading } from "./auction/types.ts";
import { eitherOf, highCardsIn, lengthIn, type Picture, type Range } from "./hand/picture.ts";
import { pictureOf, waysOf } from "./notation/constraint.ts";
import { suitFor } from "./notation/suit-variables.ts";
import { covers } from "./notation/wording.ts";
import type { RuleMatch } from "./rule-matches.ts";

/** A call as it is taken, with the rules that it is taken to follow. */
export interface RuledReading extends Reading {
  readonly rivals: readonly RuleMatch[];
}

/** A rule that would need a longer suit than this is not what the call meant. */
const LONGEST_LIKELY = 8;

interface Pictured {
  readonly match: RuleMatch;
  readonly picture: Picture;
}

/** Where several rules give one call, it promises only what they all do. `null` if none is likely. */
export function readingOf(
  call: Call,
  matches: readonly RuleMatch[],
  facts: Facts,
): RuledReading | null {
  const pictured = rivalsAmong(matches, facts);
  const rivals = pictured.map(({ match }) => match);
  const [first] = rivals;
  if (!first) return null;
  const { rule, binding } = first.form;
  const forces = rivals.map(({ form }) => form.rule.force);
  const isUnanimous = forces.every((force) => force === rule.force);
  const isForcing = forces.every((force) => force === "round" || force === "game");
  const isAtOdds = call !== "P" && !pictured.some(({ picture }) => isInKeeping(picture, facts.me));
  const told = call === "P" ? ruleOfPass(rivals, facts).form.rule : rule;
  return {
    call,
    name: told.name,
    id: told.id ?? null,
    force: isUnanimous ? (rule.force ?? null) : isForcing ? "round" : null,
    isArtificial: rule.artificial ?? false,
    isGuess: first.source === "guess" || (first.source === "judgement" && isAtOdds),
    agrees: rule.agrees ? suitFor(rule.agrees, binding) : null,
    picture: eitherOf(pictured.map(({ picture }) => picture)),
    rivals,
  };
}

/** A chapter's rules are believed before judgement's, and those that fit earlier calls before the rest. */
function rivalsAmong(matches: readonly RuleMatch[], facts: Facts): readonly Pictured[] {
  const source = matches[0]?.source;
  const all = matches
    .filter((match) => match.source === source || match.call === "X")
    .map((match) => ({ match, picture: pictureOf(match.form.shows, facts) }));
  if (source !== "judgement") return all;
  const likely = all.filter(({ picture }) => isLikely(picture));
  const fitting = likely.filter(({ picture }) => isInKeeping(picture, facts.me));
  return fitting.length > 0 ? fitting : likely;
}

function isLikely(picture: Picture): boolean {
  for (const { max } of picture.values()) if (max < 0) return false;
  return SUITS.every((suit) => lengthIn(picture, suit).min <= LONGEST_LIKELY);
}

const overlap = (one: Range, other: Range): boolean => one.min <= other.max && other.min <= one.max;

const isInKeeping = (picture: Picture, { highCards, lengths }: Caller): boolean =>
  overlap(highCardsIn(picture), highCards) &&
  SUITS.every((suit) => overlap(lengthIn(picture, suit), lengths[suit]));

/** Whether one rule takes in every hand that another does. */
export function includes(wide: RuleMatch, narrow: RuleMatch, facts: Facts): boolean {
  const ways = waysOf(wide.form.shows, facts);
  return waysOf(narrow.form.shows, facts).every((way) => ways.some((other) => covers(other, way)));
}

export const widestOf = (matches: readonly RuleMatch[], facts: Facts): RuleMatch =>
  matches.reduce((earlier, later) =>
    includes(later, earlier, facts) && !includes(earlier, later, facts) ? later : earlier,
  );

/** A pass is told by its most ordinary reason, since nobody can know of a special one. */
export function ruleOfPass(rivals: readonly RuleMatch[], facts: Facts): RuleMatch {
  const plain = rivals.filter(({ form }) => form.rule.name === "Pass");
  return plain.find(({ form }) => !form.rule.shows) ?? widestOf(plain[0] ? plain : rivals, facts);
}
