import { type Call, isBid } from "@parlor/core/bridge";
import { CONTRACTS } from "./agreements/contracts.ts";
import { REPLIES } from "./agreements/replies.ts";
import { UNKNOWN_CALLS } from "./agreements/unknown-calls.ts";
import { isGame } from "./auction/facts.ts";
import { isNewSuitAfterAgreement } from "./auction/obligations.ts";
import type { Facts } from "./auction/types.ts";
import { isIn } from "./hand/suit-set.ts";
import { lazy, weakMemo } from "./memo.ts";
import { matchPattern } from "./notation/auction-patterns.ts";
import { isMet } from "./notation/conditions.ts";
import { type Binding, suitFor } from "./notation/suit-variables.ts";
import { indexOf, type ReadSection, type RuleForm, readSection } from "./rule-forms.ts";
import type { Section, System } from "./system.ts";

export type RuleSource = "chapter" | "judgement" | "guess";

/** A rule, with suits for its letters, that could be used at this turn. */
export interface RuleMatch {
  readonly call: Call;
  readonly form: RuleForm;
  readonly source: RuleSource;
}

/** The rules that a section answers, by name or id. */
const askedIn = (section: Section): string[] =>
  readSection(section).patterns.flatMap(
    ({ calls }) => calls.at(-2)?.flatMap(({ rule }) => rule ?? []) ?? [],
  );

// The general agreements lie under every system's own rules.
const indexesOf = weakMemo(({ chapters, judgement }: System) => {
  const answered = judgement.sections.flatMap(askedIn);
  const sections = REPLIES.sections.filter(
    (one) => !askedIn(one).some((ask) => answered.includes(ask)),
  );
  return {
    chapters: indexOf([...chapters, { ...REPLIES, sections }]),
    judgement: indexOf([judgement, CONTRACTS]),
  };
});

const guessIndex = lazy(() => indexOf([UNKNOWN_CALLS]));

function matchesIn(
  index: (length: number) => readonly ReadSection[],
  facts: Facts,
  source: RuleSource,
  take: (match: RuleMatch) => void,
): void {
  for (const { patterns, formFor } of index(facts.readings.length - facts.opening)) {
    let matched: Binding | null = null;
    for (const pattern of patterns) matched ??= matchPattern(pattern, facts.readings);
    if (!matched) continue;
    const { settings, forms } = formFor(matched);
    const met = settings.filter((setting) => isMet(setting, facts, "P"));
    if (met.length === 0) continue;
    for (const form of forms) {
      const call = met.includes(form.setting) && form.findCall(facts);
      if (call && isMet(form.condition, facts, call)) take({ call, form, source });
    }
  }
}

/** Every rule of the system that applies at this turn, by priority. */
export function ruleMatchesAt(system: System, facts: Facts): RuleMatch[] {
  const { chapters, judgement } = indexesOf(system);
  const owners = new Map<Call, RuleMatch>();
  const matches: RuleMatch[] = [];

  function take(match: RuleMatch): void {
    const owner = owners.get(match.call);
    if (isMisplaced(match, facts) || (owner && !mayShare(owner, match))) return;
    if (!owner) owners.set(match.call, match);
    matches.push(match);
  }

  matchesIn(chapters, facts, "chapter", take);
  matchesIn(judgement, facts, "judgement", take);
  return matches;
}

/** The nearest sensible reading of each call, for those that the system has no rule for. */
export function guessesAt(facts: Facts): RuleMatch[] {
  const guesses: RuleMatch[] = [];
  matchesIn(guessIndex(), facts, "guess", (guess) => guesses.push(guess));
  return guesses;
}

/** Judgement counts points and trumps, and would take a splinter for a raise or a try for a place to play. */
function isMisplaced({ call, form: { rule, binding }, source }: RuleMatch, facts: Facts): boolean {
  if (source !== "judgement") return false;
  const { me, partner } = facts;
  const raised = rule.agrees ? suitFor(rule.agrees, binding) : null;
  const isUnheardOf =
    raised && !isIn(me.shown | partner.shown, raised) && partner.lengths[raised].min < 2;
  if (isUnheardOf && isBid(call) && !isGame(call)) return true;
  return !rule.artificial && rule.force !== "round" && isNewSuitAfterAgreement(facts, call);
}

/** Whether a rule stands, when an earlier one has given its call a meaning. */
function mayShare(owner: RuleMatch, match: RuleMatch): boolean {
  if (owner.form.section === match.form.section) return true;
  if (match.source === "chapter") return false;
  const [first, second] = [owner.form.rule, match.form.rule];
  if (owner.source === "judgement")
    return (
      Boolean(first.artificial) === Boolean(second.artificial) &&
      (first.force === "takeout") === (second.force === "takeout")
    );
  // Whatever a chapter says of a pass, a penalty double or a natural game, judgement may end the auction so.
  const { call } = match;
  if (first.artificial || second.artificial) return false;
  if (call === "X") return !first.force && !second.force;
  return call === "P" || (isBid(call) && isGame(call));
}
