// Puts the notation of docs/reference/bidding-systems.md into a player's words.

import { patternOf } from "../../packages/bots/src/bridge/bidding/notation/auction-patterns.ts";
import {
  HAND_MEASURES,
  SUIT_MEASURES,
} from "../../packages/bots/src/bridge/bidding/notation/measures.ts";
import { isSuitWord } from "../../packages/bots/src/bridge/bidding/notation/suit-variables.ts";

type Phrases = Readonly<Record<string, string>>;

const SYMBOLS: Phrases = { S: "♠", H: "♥", D: "♦", C: "♣", NT: "NT" };
const NAMES: Phrases = { S: "spades", H: "hearts", D: "diamonds", C: "clubs", NT: "notrump" };

// In both tables `#` stands for a range, and `@` for a suit.
const HAND_PHRASES: Phrases = {
  "@": "# cards in @",
  "good @": "a good suit in @",
  "tops @": "# of the top three in @",
  "honours @": "# of the top five in @",
  "fit @": "# cards in @ between us",
  "combined @": "# points between us with @ as trumps",
  "possible @": "# points between us with @ as trumps, if partner is maximum",
  "extra @": "# points more than I have promised, with @ as trumps",
  extra: "# HCP more than I have promised",
  combined: "# HCP between us",
  possible: "# HCP between us, if partner is maximum",
  ouraces: "# aces between us",
  ourkings: "# kings between us",
};

/** Each condition, and its opposite where "not" before it would read badly. */
const CONDITIONS: Readonly<Record<string, readonly [string, string?]>> = {
  seat: ["in seat #"],
  "they are vulnerable": ["they are vulnerable", "they are not vulnerable"],
  "passed hand": ["a passed hand"],
  "partner is a passed hand": ["partner is a passed hand", "partner is not a passed hand"],
  "we opened": ["we opened", "we did not open"],
  "I opened": ["I opened", "I did not open"],
  "I have bid": ["I have bid", "I have not bid"],
  "I pre-empted": ["I have pre-empted", "I have not pre-empted"],
  "partner has bid": ["partner has bid", "partner has not bid"],
  contested: ["they have bid", "they have not bid"],
  balancing: ["in the pass-out seat"],
  "our contract": ["the last bid is ours", "the last bid is theirs"],
  doubled: ["the last bid is doubled", "the last bid is not doubled"],
  forced: ["forced to bid"],
  "game forced": ["forced to game"],
  "in game": ["we have bid game", "we have not bid game"],
  invited: ["partner has invited", "partner has not invited"],
  "signed off": ["partner has signed off", "partner has not signed off"],
  "I signed off": ["I have signed off", "I have not signed off"],
  "aces known": ["partner has shown aces", "partner has not shown aces"],
  "partner stops theirs": ["partner stops their suits", "partner has shown no stopper"],
  "partner points": ["partner's minimum is # points"],
  "partner most": ["partner's maximum is # points"],
  "shown points": ["my minimum so far is # HCP"],
  "shown most": ["my maximum so far is # HCP"],
  "partner balanced": ["partner is balanced", "partner may be unbalanced"],
  "contract level": ["the last bid is at level #"],
  "contract in NT": ["the last bid is in notrump", "the last bid is in a suit"],
  "contract in @": ["the last bid is in @", "the last bid is not in @"],
  "contract is game": ["the last bid is game", "the last bid is below game"],
  level: ["at level #"],
  game: ["it is game", "it is below game"],
  "major @": ["@ is a major", "@ is a minor"],
  "unbid @": ["@ is unbid", "@ has been bid"],
  "theirs @": ["@ is their suit", "@ is not their suit"],
  "mine @": ["I have shown @", "I have not shown @"],
  "partner's @": ["partner has shown @", "partner has not shown @"],
  "left's @": ["LHO has shown @", "LHO has not shown @"],
  "right's @": ["RHO has shown @", "RHO has not shown @"],
  "agreed @": ["@ is agreed", "@ is not agreed"],
  agreed: ["a suit is agreed", "no suit is agreed"],
  "shown @": ["I have promised # cards in @"],
  "partner @": ["partner has promised # cards in @"],
  "partner most @": ["partner's greatest length in @ is #"],
  "their @": ["they have promised # cards in @"],
};

export const suitInWords = (word: string): string => NAMES[word] ?? `*${word}*`;

/** Takes a term apart, and fills in the phrase that `phraseFor` gives for what is left. */
function termInWords(term: string, phraseFor: (key: string) => string): string {
  const words = term.split(/\s+/);
  const range = words.find((word, at) => at === 0 && /^[\d.+-]+$/.test(word));
  const suit = words.find(isSuitWord);
  const key = words.slice(range ? 1 : 0).map((word) => (word === suit ? "@" : word));
  return phraseFor(key.join(" "))
    .replace("#", range ?? "1")
    .replace("@", suitInWords(suit ?? ""));
}

function handTerm(term: string): string {
  if (term.startsWith("not ")) return `not ${handTerm(term.slice(4))}`;
  const [, one, sign, other] = /^(\w+) (>=?) (\w+)$/.exec(term) ?? [];
  if (one && other)
    return `${suitInWords(one)} ${sign === ">" ? "longer than" : "at least as long as"} ${suitInWords(other)}`;
  return termInWords(term, (key) => {
    const measure = key.includes("@")
      ? SUIT_MEASURES[key.replace(/ ?@ ?/, "")]
      : HAND_MEASURES[key];
    return HAND_PHRASES[key] ?? measure?.words ?? term;
  });
}

function conditionTerm(text: string): string {
  const term = text.replace(/^not /, "");
  const isDenied = term !== text;
  const [, one, other] = /^(\w+) > (\w+)$/.exec(term) ?? [];
  if (one && other)
    return `${suitInWords(one)} ${isDenied ? "does not outrank" : "outranks"} ${suitInWords(other)}`;
  return termInWords(term, (key) => {
    const [phrase, opposite] = CONDITIONS[key] ?? [term];
    return isDenied ? (opposite ?? `not ${phrase}`) : phrase;
  });
}

const listed = (text: string, inWords: (term: string) => string): string =>
  text
    .split(",")
    .map((clause) =>
      clause
        .split(" or ")
        .map((term) => inWords(term.trim()))
        .join(" or "),
    )
    .join(", ");

export const handInWords = (text: string): string =>
  text
    .split(";")
    .map((hand) => listed(hand, handTerm))
    .join("; or ");

export const conditionInWords = (text: string): string => listed(text, conditionTerm);

const PLAIN_CALLS: Phrases = {
  P: "Pass",
  "-": "Pass",
  X: "Double",
  XX: "Redouble",
  "*": "any call",
  "??": "any bid",
};
const STEPS: Phrases = {
  _: "Cheapest bid in",
  "^": "Jump in",
  "^^": "Double jump in",
  "^^^": "Triple jump in",
  "?": "a bid in",
};

function oneCall(word: string): string {
  const [, spelling = "", rule] = /^([^[]*)(?:\[(.*)\])?$/.exec(word) ?? [];
  if (rule) return /^\**$/.test(spelling) ? `“${rule}”` : `${oneCall(spelling)} “${rule}”`;
  const plain = PLAIN_CALLS[spelling];
  if (plain) return plain;
  const [, level = "", strain = ""] = /^(\^+|.)(.*)$/.exec(spelling) ?? [];
  if (strain === "?") return `any ${level}-level bid`;
  const step = STEPS[level];
  return step ? `${step} ${suitInWords(strain)}` : level + (SYMBOLS[strain] ?? `*${strain}*`);
}

export const callInWords = (text: string): string => text.split("|").map(oneCall).join(" or ");

/** The other side's calls are in brackets. */
export function auctionInWords(text: string): string {
  const { isOpenEnded, calls } = patternOf(text);
  const shown = calls.map((alternatives, at) => {
    const call = alternatives.map(oneCall).join(" or ");
    return (calls.length - at) % 2 === 1 ? `(${call})` : call;
  });
  return [...(isOpenEnded ? ["…"] : []), ...shown].join(" – ") || "no bid yet";
}
