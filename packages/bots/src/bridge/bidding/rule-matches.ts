import { type Call, isAuctionOver, isBid, type Suit } from "@parlor/core/bridge";
import { isGame } from "./auction-facts.ts";
import type { Holding } from "./holding.ts";
import { lazy, memo } from "./memo.ts";
import {
  type AuctionPattern,
  callFor,
  matchPattern,
  patternOf,
} from "./notation/auction-patterns.ts";
import { isMet } from "./notation/conditions.ts";
import { type Constraint, constraintOf } from "./notation/constraint.ts";
import { type Binding, bindingsOf, lettersIn, suitFor } from "./notation/suit-variables.ts";
import type { Chapter, Rule, Section, System } from "./system.ts";
import type { Meaning, Scene } from "./types.ts";

/** A rule, with suits for its letters, that could be used at this turn. */
export interface RuleMatch {
  readonly call: Call;
  readonly rule: Rule;
  readonly section: Section;
  readonly isJudgement: boolean;
  readonly binding: Binding;
  /** The suit that was left for the hand to choose, if one was. */
  readonly choice: Suit | null;
  shows(): Constraint;
  suits(hand: Holding): boolean;
}

const patternsOf = memo(({ after }: Section): AuctionPattern[] => [after].flat().map(patternOf));

/** A rule's calls, with each way to give suits to the letters that its section leaves open. */
const formsOf = memo((rule: Rule) => {
  const letters = lettersIn([rule.call, rule.if, rule.shows, rule.needs, rule.agrees].join(" "));
  return memo((given: Binding) => {
    const free = letters.find((word) => !(word.replace("o", "") in given));
    return bindingsOf(letters, given).flatMap((binding) => {
      const choice = free ? suitFor(free, binding) : null;
      return rule.call.split("|").map((word) => ({ word, binding, choice }));
    });
  });
});

const settingsOf = memo((section: Section) =>
  memo((matched: Binding) => bindingsOf(lettersIn(section.if ?? ""), matched)),
);

/** The ways that a section applies. `meanings` start at the opening bid. */
function bindingsFor(section: Section, scene: Scene, meanings: readonly Meaning[]): Binding[] {
  for (const pattern of patternsOf(section)) {
    const matched = matchPattern(pattern, meanings);
    if (matched)
      return settingsOf(section)(matched).filter((binding) =>
        isMet(section.if, binding, scene, "P"),
      );
  }
  return [];
}

function ruleMatchesIn(chapter: Chapter, scene: Scene, isJudgement: boolean): RuleMatch[] {
  const opening = scene.meanings.findIndex(({ call }) => call !== "P");
  const meanings = opening < 0 ? [] : scene.meanings.slice(opening);
  const options: RuleMatch[] = [];

  function offer(section: Section, rule: Rule, given: Binding): void {
    for (const { word, binding, choice } of formsOf(rule)(given)) {
      const call = callFor(word, binding, scene.auction);
      if (!call || !isMet(rule.if, binding, scene, call)) continue;
      const shows = lazy(() => constraintOf(rule.shows, binding, scene));
      const needs = lazy(() => constraintOf(rule.needs, binding, scene));
      const suits = (hand: Holding): boolean => shows().holds(hand) && needs().holds(hand);
      options.push({ call, rule, section, isJudgement, binding, choice, shows, suits });
    }
  }

  for (const section of chapter.sections) {
    const bindings = bindingsFor(section, scene, meanings);
    if (bindings.length === 0) continue;
    for (const rule of section.rules) for (const given of bindings) offer(section, rule, given);
  }
  return options;
}

/** Every option at this turn, by priority. */
export function ruleMatchesAt(system: System, scene: Scene): RuleMatch[] {
  if (isAuctionOver(scene.auction)) return [];
  const all = [
    ...system.chapters.flatMap((chapter) => ruleMatchesIn(chapter, scene, false)),
    ...ruleMatchesIn(system.judgement, scene, true),
  ];
  const owners = new Map(all.toReversed().map((option) => [option.call, option]));
  return all.filter((option) => mayShare(owners.get(option.call) ?? option, option));
}

/** Whether an option stands, when an earlier one has given its call a meaning. */
function mayShare(owner: RuleMatch, option: RuleMatch): boolean {
  if (owner.section === option.section) return true;
  if (!option.isJudgement) return false;
  if (owner.isJudgement) return Boolean(owner.rule.artificial) === Boolean(option.rule.artificial);
  // Whatever a chapter says of a pass or a natural game bid, judgement may still end the auction there.
  const { call } = option;
  const isNatural = !owner.rule.artificial && !option.rule.artificial;
  return call === "P" || (isBid(call) && isGame(call) && isNatural);
}
