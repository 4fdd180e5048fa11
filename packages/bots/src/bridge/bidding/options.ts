import { type Call, isBid, type Suit, strainOf } from "@parlor/core/bridge";
import { isMet } from "./conditions.ts";
import { isGame } from "./facts.ts";
import type { Holding } from "./holding.ts";
import { callFor, matchPattern, type Pattern, patternOf } from "./patterns.ts";
import { anyOf, type Pledge, pledgeOf } from "./promise.ts";
import type { Meaning, Scene } from "./scene.ts";
import { type Binding, bindingsOf, lettersIn, SUIT_NAMES, suitFor } from "./suits.ts";
import type { Rule, Section, System } from "./system.ts";

/** A rule, with suits for its letters, that could be used at this turn. */
export interface Option {
  readonly call: Call;
  readonly rule: Rule;
  readonly section: Section;
  readonly isJudgement: boolean;
  readonly says: string;
  readonly agrees: Suit | null;
  readonly shows: Pledge;
  /** The suit that was left for the hand to choose, if one was. */
  readonly choice: Suit | null;
  suits(hand: Holding): boolean;
}

const patterns = new WeakMap<Section, readonly Pattern[]>();

function patternsOf(section: Section): readonly Pattern[] {
  const known = patterns.get(section) ?? [section.after].flat().map(patternOf);
  patterns.set(section, known);
  return known;
}

function optionsIn(section: Section, scene: Scene, isJudgement: boolean): Option[] {
  const opening = scene.meanings.findIndex(({ call }) => call !== "P");
  const meanings = opening < 0 ? [] : scene.meanings.slice(opening);
  const matched = patternsOf(section)
    .map((pattern) => matchPattern(pattern, meanings))
    .find(Boolean);
  if (!matched) return [];
  return bindingsOf(lettersIn(section.if ?? ""), matched)
    .filter((binding) => isMet(section.if, binding, scene, "P"))
    .flatMap((binding) => section.rules.flatMap((rule) => optionsBy(rule, binding, scene)))
    .sort((a, b) => section.rules.indexOf(a.rule) - section.rules.indexOf(b.rule))
    .map((option) => ({ ...option, section, isJudgement }));
}

function optionsBy(
  rule: Rule,
  given: Binding,
  scene: Scene,
): Omit<Option, "section" | "isJudgement">[] {
  const letters = lettersIn([rule.call, rule.if, rule.shows, rule.needs, rule.agrees].join(" "));
  const free = letters.find((word) => !(word.replace(/^o/, "") in given));
  return bindingsOf(letters, given).flatMap((binding) =>
    rule.call.split("|").flatMap((word) => {
      const call = callFor(word, binding, scene.auction);
      if (!call || !isMet(rule.if, binding, scene, call)) return [];
      const [shows, needs] = [
        pledgeOf(rule.shows, binding, scene),
        pledgeOf(rule.needs, binding, scene),
      ];
      return {
        call,
        rule,
        says: rule.says.replace(
          /\{(\w+)\}/g,
          (_, letter: string) => SUIT_NAMES[suitFor(letter, binding)],
        ),
        agrees: rule.agrees ? suitFor(rule.agrees, binding) : null,
        shows,
        choice: free ? suitFor(free, binding) : null,
        suits: (hand: Holding) => shows.holds(hand) && needs.holds(hand),
      };
    }),
  );
}

/** Every option at this turn, by priority. */
export function optionsAt(system: System, scene: Scene): Option[] {
  const all = [
    ...system.chapters.flatMap(({ sections }) =>
      sections.flatMap((section) => optionsIn(section, scene, false)),
    ),
    ...system.judgement.sections.flatMap((section) => optionsIn(section, scene, true)),
  ];
  const owners = new Map(all.toReversed().map((option) => [option.call, option]));
  return all.filter((option) => {
    const owner = owners.get(option.call) ?? option;
    // Whatever a chapter says of a pass or a natural game bid, judgement may still end the auction there.
    const isShared =
      option.call === "P" ||
      (isBid(option.call) &&
        isGame(option.call) &&
        !owner.rule.artificial &&
        !option.rule.artificial);
    return (
      owner.section === option.section ||
      (option.isJudgement && (owner.isJudgement ? isAlike(owner, option) : isShared))
    );
  });
}

const isAlike = (one: Option, other: Option): boolean =>
  Boolean(one.rule.artificial) === Boolean(other.rule.artificial);

/** Where several rules give one call, it promises only what they all do. */
export function meaningOf(call: Call, options: readonly Option[]): Meaning {
  const all = options.filter((option) => option.call === call);
  const [first] = all;
  if (!first) return guessAt(call);
  const rivals = all.filter(({ isJudgement }) => isJudgement === first.isJudgement);
  const { picture, words } = anyOf(
    rivals.map(({ shows }) => shows),
    "; or ",
  );
  const isUnanimous = rivals.every(({ rule }) => rule.force === first.rule.force);
  const isForcing = rivals.every(({ rule }) => rule.force === "round" || rule.force === "game");
  return {
    call,
    name: first.rule.name,
    says: first.says,
    promises: words,
    force: isUnanimous ? (first.rule.force ?? null) : isForcing ? "round" : null,
    isArtificial: first.rule.artificial ?? false,
    agrees: first.agrees,
    picture,
    allows: (hand) => all.some(({ shows }) => shows.holds(hand)),
  };
}

/** A call that fits no rule is taken to mean what it says. */
function guessAt(call: Call): Meaning {
  const strain = isBid(call) ? strainOf(call) : "NT";
  const suit = strain === "NT" ? null : strain;
  return {
    call,
    name: call === "P" ? "Pass" : "Natural",
    says:
      call === "P" ? "Nothing more to say." : "The system gives this call no special meaning here.",
    promises: "",
    force: null,
    isArtificial: false,
    agrees: null,
    picture: new Map(suit ? [[`length ${suit}`, { min: 2, max: 13 }]] : []),
    allows: () => true,
  };
}
