import { SUIT_NAMES } from "@parlor/core/bridge/internal";
import type { Facts } from "./auction/types.ts";
import { describeMeaning } from "./describe-meaning.ts";
import { holds, waysOf } from "./notation/constraint.ts";
import { suitFor } from "./notation/suit-variables.ts";
import { inWords } from "./notation/wording.ts";
import { includes, type RuledReading, ruleOfPass, widestOf } from "./reading.ts";
import type { RuleMatch } from "./rule-matches.ts";
import type { Meaning } from "./types.ts";

/** Of the rules that give one call, so many are told. */
const MOST_TOLD = 2;

export const NOTHING_TO_SAY = "Nothing more to say.";
const DOUBT = "The system has no rule for this call here, so this is a guess.";

const saysOf = ({ form: { rule, binding } }: RuleMatch): string =>
  rule.says.replace(/\{(\w+)\}/g, (_, letter: string) => SUIT_NAMES[suitFor(letter, binding)]);

/** A reading in words. `matches` are all the rules by which a robot might have made the call. */
export function meaningOf(
  { call, name, force, isArtificial, isGuess, agrees, picture, rivals }: RuledReading,
  matches: readonly RuleMatch[],
  facts: Facts,
): Meaning {
  const isRuledPass = call === "P" && rivals.length > 0;
  const told = isRuledPass ? [ruleOfPass(rivals, facts)] : rulesToTell(rivals, facts);
  const says = [...new Set(told.map(saysOf))].join(" Or: ") || NOTHING_TO_SAY;
  const promises = [...rivals, ...matches].map(({ form }) => form.shows);
  return {
    call,
    name,
    says: isGuess ? `${says} ${DOUBT}` : says,
    promises: inWords(rivals.flatMap(({ form }) => waysOf(form.shows, facts))),
    force,
    isArtificial,
    isGuess,
    agrees,
    picture,
    allows: (hand) => rivals.length === 0 || promises.some((shows) => holds(shows, hand, facts)),
  };
}

/** For each name that the call goes by, its widest rule, unless an earlier one takes that in. */
function rulesToTell(rivals: readonly RuleMatch[], facts: Facts): RuleMatch[] {
  return [...new Set(rivals.map(({ form }) => form.rule.name))]
    .map((name) =>
      widestOf(
        rivals.filter(({ form }) => form.rule.name === name),
        facts,
      ),
    )
    .filter((one, at, all) => !all.slice(0, at).some((earlier) => includes(earlier, one, facts)))
    .slice(0, MOST_TOLD);
}

/** Why a robot follows one rule. */
export const describeMatch = (match: RuleMatch, facts: Facts): string =>
  describeMeaning({
    name: match.form.rule.name,
    promises: inWords(waysOf(match.form.shows, facts)),
    says: saysOf(match),
  });
