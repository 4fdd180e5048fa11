import { JOINT_MEASURES, MEASURES } from "../bidding/notation/measures.ts";
import type { Term } from "../bidding/notation/terms.ts";
import { clausesInWords, phraseFor, suitInWords } from "./terms.ts";

/** A measure's own words serve, unless it is joint or they read badly with a letter for the suit. */
const HAND_PHRASES: Readonly<Record<string, string>> = {
  "length @": "# cards in @",
  "good @": "a good suit in @|no good suit in @",
  "tops @": "# of the top three honours in @",
  "honours @": "# of the top five honours in @",
  "stopper @": "a stopper in @|no stopper in @",
  "keycards @": "# key cards with @ as trumps",
  "fit @": "# cards in @ between us",
  "combined @": "# points between us with @ as trumps",
  "extra @": "# points more than I have promised with @ as trumps",
  "possible @": "# points between us with @ as trumps if partner is maximum",
  "longer @": "# cards in @ more than I have promised",
  "ourkeycards @": "# key cards between us with @ as trumps",
  "slam @": "# points between us for a slam in @",
  twenty: "HCP and the two longest suits come to #",
  fifteen: "HCP and spades come to #",
  covered:
    "control of every suit that partner may not control|a suit that neither of us may control",
  extra: "# HCP more than I have promised",
  possible: "# HCP between us if partner is maximum",
};

function phraseOf(subject: string): string {
  const joint = JOINT_MEASURES[subject];
  return (
    HAND_PHRASES[subject] ??
    (joint ? `${phraseOf(joint.own)} between us` : (MEASURES[subject]?.words ?? `# ${subject}`))
  );
}

function termInWords(term: Term): string {
  if (term.kind === "count") {
    const name = term.subject.replace("@", "").trim() || "length";
    return phraseFor(phraseOf(term.suit ? `${name} @` : name), term);
  }
  const { greater, lesser, isStrict, isDenied } = term;
  const [usual, denied] = isStrict
    ? ["longer than", "no longer than"]
    : ["at least as long as", "shorter than"];
  return `${suitInWords(greater)} ${isDenied ? denied : usual} ${suitInWords(lesser)}`;
}

/** A rule's `shows` or `needs`. */
export const handInWords = (text: string): string =>
  text
    .split(";")
    .map((kind) => clausesInWords(kind, termInWords, ", "))
    .join("; or ");
