import { CONTRACTS } from "../bidding/agreements/contracts.ts";
import { REPLIES } from "../bidding/agreements/replies.ts";
import type { Force, Rule, System } from "../bidding/system.ts";
import { auctionInWords, callInWords } from "./calls.ts";
import { conditionInWords } from "./conditions.ts";
import { handInWords } from "./hands.ts";
import { suitInWords } from "./terms.ts";

export interface RuleInWords {
  readonly call: string;
  readonly name: string;
  readonly says: string;
  readonly if: string | null;
  readonly shows: string | null;
  readonly needs: string | null;
}

export interface SectionInWords {
  readonly title: string;
  readonly after: readonly string[];
  readonly if: string | null;
  readonly rules: readonly RuleInWords[];
}

export interface ChapterInWords {
  readonly title: string;
  readonly sections: readonly SectionInWords[];
}

/** How to read the rules. */
export const KEY_TO_RULES: readonly string[] = [
  "An auction starts at the opening bid, and the opponents' calls are in round brackets. … stands for any earlier calls.",
  "M is a major, m a minor, oM and om the other one, and x, y, z and w any suits, all different.",
  "A robot makes the first call that its hand fits, unless it is close and another does better on trial deals. What it also wants is its own style, which partner cannot count on.",
  'In a hand, "or" reaches no further than a comma, and "; or" starts another kind of hand.',
  'HCP are high-card points, and points add something for shape. "Between us" adds the least that partner has shown.',
];

export const FORCES: Readonly<Record<Force, string>> = {
  round: "Forcing.",
  game: "Forcing to game.",
  takeout: "For takeout.",
  invite: "Invitational.",
  signoff: "To play.",
};

const LIMITS: Readonly<Record<NonNullable<Rule["only"]>, string>> = {
  simulation: "A robot makes it only when it does best on trial deals.",
  reading: "A robot understands it, but never makes it.",
};

const ruleInWords = (rule: Rule): RuleInWords => ({
  call: callInWords(rule.call),
  name: rule.name,
  says: [
    rule.says.replace(/\{(\w+)\}/g, (_, letter: string) => suitInWords(letter)),
    rule.artificial && "Artificial.",
    rule.force && FORCES[rule.force],
    rule.agrees && `Agrees ${suitInWords(rule.agrees)}.`,
    rule.only && LIMITS[rule.only],
  ]
    .filter(Boolean)
    .join(" "),
  if: rule.if ? conditionInWords(rule.if) : null,
  shows: rule.shows ? handInWords(rule.shows) : null,
  needs: rule.needs ? handInWords(rule.needs) : null,
});

/** Every rule of a system, by priority, in a player's words. */
export function systemInWords(system: System): ChapterInWords[] {
  const chapters = [...system.chapters, REPLIES, system.judgement, CONTRACTS];
  const rules = chapters.flatMap(({ sections }) => sections.flatMap((section) => section.rules));
  const names = new Map(
    rules.toReversed().flatMap(({ id, name }) => (id ? [[id, name] as const] : [])),
  );
  return chapters.map(({ title, sections }) => ({
    title,
    sections: sections.map((section) => ({
      title: section.title,
      after: [section.after].flat().map((auction) => auctionInWords(auction, names)),
      if: section.if ? conditionInWords(section.if) : null,
      rules: section.rules.map(ruleInWords),
    })),
  }));
}
