import { type Call, isBid, SUITS, strainOf } from "@parlor/core/bridge";
import { hasShown, isGame, isTheirs, isUnbid, ownPicture, PARTNER, SELF } from "./auction-facts.ts";
import { anyOf } from "./notation/constraint.ts";
import { SUIT_NAMES, suitFor } from "./notation/suit-variables.ts";
import { covers, inWords } from "./notation/wording.ts";
import { BLANK, highCardsIn, lengthIn, type Picture, type Range } from "./picture.ts";
import type { RuleMatch } from "./rule-matches.ts";
import type { Meaning, Scene } from "./types.ts";

/** A rule that would need a longer suit than this is not what the call meant. */
const LONGEST_LIKELY = 8;
/** Of the rules that give one call, so many are told. */
const MOST_READINGS = 2;

export const saysOf = ({ rule, binding }: RuleMatch): string =>
  rule.says.replace(/\{(\w+)\}/g, (_, letter: string) => SUIT_NAMES[suitFor(letter, binding)]);

/** Where several rules give one call, it promises only what they all do. */
export function meaningOf(call: Call, options: readonly RuleMatch[], scene: Scene): Meaning {
  const all = options.filter((option) => option.call === call);
  const rivals = rivalsAmong(all, ownPicture(scene));
  const [first] = rivals;
  if (!first) return guessAt(call, scene);
  const { picture, ways } = anyOf(rivals.map(({ shows }) => shows()));
  const isUnanimous = rivals.every(({ rule }) => rule.force === first.rule.force);
  const isForcing = rivals.every(({ rule }) => rule.force === "round" || rule.force === "game");
  const readings = call === "P" ? [readingOfPass(rivals)] : readingsOf(rivals);
  return {
    call,
    name: (readings[0] ?? first).rule.name,
    says: [...new Set(readings.map(saysOf))].join(" Or: "),
    promises: inWords(ways()),
    force: isUnanimous ? (first.rule.force ?? null) : isForcing ? "round" : null,
    isArtificial: first.rule.artificial ?? false,
    agrees: first.rule.agrees ? suitFor(first.rule.agrees, first.binding) : null,
    picture: picture(),
    allows: (hand) => all.some(({ shows }) => shows().holds(hand)),
  };
}

/** A chapter's rules are believed before judgement's, and those that fit earlier calls before the rest. */
function rivalsAmong(options: readonly RuleMatch[], shown: Picture): readonly RuleMatch[] {
  const byChapter = options.filter(({ isJudgement }) => !isJudgement);
  if (byChapter.length > 0) return byChapter;
  const likely = options.filter(({ shows }) => isLikely(shows().picture()));
  const fitting = likely.filter(({ shows }) => isInKeeping(shows().picture(), shown));
  return fitting.length > 0 ? fitting : likely;
}

const isLikely = (picture: Picture): boolean =>
  SUITS.every((suit) => lengthIn(picture, suit).min <= LONGEST_LIKELY) &&
  [...picture.values()].every(({ max }) => max >= 0);

const overlap = (one: Range, other: Range): boolean => one.min <= other.max && other.min <= one.max;

const isInKeeping = (picture: Picture, shown: Picture): boolean =>
  overlap(highCardsIn(picture), highCardsIn(shown)) &&
  SUITS.every((suit) => overlap(lengthIn(picture, suit), lengthIn(shown, suit)));

/** Whether one rule takes in every hand that another does. */
function includes(wide: RuleMatch, narrow: RuleMatch): boolean {
  const ways = wide.shows().ways();
  return narrow
    .shows()
    .ways()
    .every((way) => ways.some((other) => covers(other, way)));
}

const wider = (earlier: RuleMatch, later: RuleMatch): RuleMatch =>
  includes(later, earlier) && !includes(earlier, later) ? later : earlier;

/** A pass is told by its most ordinary reason, since nobody can know of a special one. */
function readingOfPass(rivals: readonly RuleMatch[]): RuleMatch {
  const plain = rivals.filter(({ rule }) => rule.name === "Pass");
  return (plain.length > 0 ? plain : rivals).reduce(wider);
}

/** For each name that the call goes by, its widest rule, unless an earlier one takes that in. */
function readingsOf(rivals: readonly RuleMatch[]): RuleMatch[] {
  return [...new Set(rivals.map(({ rule }) => rule.name))]
    .map((name) => rivals.filter(({ rule }) => rule.name === name).reduce(wider))
    .filter((one, at, all) => !all.slice(0, at).some((earlier) => includes(earlier, one)))
    .slice(0, MOST_READINGS);
}

const UNRULED = "The system has no rule for this call here";

/** A call that fits no rule is taken as a stranger would take it. */
function guessAt(call: Call, scene: Scene): Meaning {
  const natural: Meaning = {
    call,
    name: "Natural",
    says: `${UNRULED}, so it is taken at face value.`,
    promises: "",
    force: null,
    isArtificial: false,
    agrees: null,
    picture: BLANK,
    allows: () => true,
  };
  if (call === "P") return { ...natural, name: "Pass", says: "Nothing more to say." };
  if (!isBid(call)) return { ...natural, name: call === "X" ? "Double" : "Redouble" };
  const suit = strainOf(call);
  if (suit === "NT") return natural;

  const isOurs = hasShown(scene, SELF, suit) || hasShown(scene, PARTNER, suit);
  if (isTheirs(scene, suit) && !isOurs && !isGame(call)) {
    const says = `${UNRULED}. A bid of their suit is taken to ask partner to bid again.`;
    return { ...natural, name: "Their suit", says, force: "round", isArtificial: true };
  }
  return {
    ...natural,
    says: `${UNRULED}, so it is taken to show ${SUIT_NAMES[suit]}.`,
    picture: new Map([[`length ${suit}`, { min: isUnbid(scene, suit) ? 4 : 2, max: 13 }]]),
  };
}
