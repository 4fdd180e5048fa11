import type { Suit } from "@parlor/core/bridge";
import { memo, weakMemo } from "./memo.ts";
import { type AuctionPattern, fitsLength, patternOf } from "./notation/auction-patterns.ts";
import { type CallFinder, findersOf } from "./notation/calls.ts";
import { type Condition, conditionOf } from "./notation/conditions.ts";
import { type Constraint, constraintOf } from "./notation/constraint.ts";
import { type Binding, bindingsOf, lettersIn, suitFor } from "./notation/suit-variables.ts";
import type { Chapter, Rule, Section } from "./system.ts";

// A rule's text is read once for each way to give suits to its letters, when it is first wanted.

/** A rule with suits for its letters, and one of its calls. */
export interface RuleForm {
  readonly rule: Rule;
  readonly section: Section;
  readonly binding: Binding;
  /** The suit that was left for the hand to choose, if one was. */
  readonly choice: Suit | null;
  /** Its section's condition, with the same suits. */
  readonly setting: Condition;
  readonly condition: Condition;
  readonly findCall: CallFinder;
  readonly shows: Constraint;
  readonly needs: Constraint;
}

/** A section, once its auction has given suits to some letters. */
interface SectionForm {
  /** Its condition, for each way to give suits to the letters that only the condition has. */
  readonly settings: readonly Condition[];
  /** By priority. */
  readonly forms: readonly RuleForm[];
}

export interface ReadSection {
  readonly patterns: readonly AuctionPattern[];
  formFor(matched: Binding): SectionForm;
}

function formsOf(rule: Rule, section: Section, given: Binding, setting: Condition): RuleForm[] {
  const letters = lettersIn([rule.call, rule.if, rule.shows, rule.needs, rule.agrees].join(" "));
  const free = letters.find((word) => !(word.replace("o", "") in given));
  return bindingsOf(letters, given).flatMap((binding) =>
    findersOf(rule.call, binding).map((findCall) => ({
      rule,
      section,
      binding,
      choice: free ? suitFor(free, binding) : null,
      setting,
      condition: conditionOf(rule.if, binding),
      findCall,
      shows: constraintOf(rule.shows, binding),
      needs: constraintOf(rule.needs, binding),
    })),
  );
}

export const readSection: (section: Section) => ReadSection = weakMemo((section) => ({
  patterns: [section.after].flat().map(patternOf),
  formFor: memo((matched: Binding) => {
    const ways = bindingsOf(lettersIn(section.if ?? ""), matched).map((given) => ({
      given,
      setting: conditionOf(section.if, given),
    }));
    return {
      settings: ways.map(({ setting }) => setting),
      forms: section.rules.flatMap((rule) =>
        ways.flatMap(({ given, setting }) => formsOf(rule, section, given, setting)),
      ),
    };
  }),
}));

/** The sections that could apply to an auction of so many calls, counted from the opening bid. */
export function indexOf(chapters: readonly Chapter[]): (length: number) => readonly ReadSection[] {
  const all = chapters.flatMap(({ sections }) => sections.map(readSection));
  return memo((length: number) =>
    all
      .map(({ patterns, formFor }) => ({
        patterns: patterns.filter((pattern) => fitsLength(pattern, length)),
        formFor,
      }))
      .filter(({ patterns }) => patterns.length > 0),
  );
}
