import type { Term } from "../bidding/notation/terms.ts";
import { clausesInWords, phraseFor, suitInWords } from "./terms.ts";

/** By the names in `queries.ts`. */
const CONDITION_PHRASES: Readonly<Record<string, string>> = {
  seat: "I am in seat #",
  vulnerable: "we are vulnerable|we are not vulnerable",
  "they are vulnerable": "they are vulnerable|they are not vulnerable",
  "passed hand": "I am a passed hand|I am not a passed hand",
  "partner is a passed hand": "partner is a passed hand|partner is not a passed hand",
  balancing: "a pass would end the auction|a pass would not end the auction",
  "we opened": "we opened|we did not open",
  "I opened": "I opened|I did not open",
  "I have bid": "I have bid|I have not bid",
  "I pre-empted": "I have pre-empted|I have not pre-empted",
  "partner has bid": "partner has bid|partner has not bid",
  contested: "they have bid|they have not bid",
  "my calls": "I have bid or doubled # times",
  "my bids in @": "I have bid @ # times",
  "partner's calls": "partner has bid or doubled # times",
  "partner just bid @": "partner has just bid @|partner has not just bid @",
  forced: "I must bid|I may pass",
  "game forced": "we are forced to game|we are not forced to game",
  "they forced game": "they are forced to game|they are not forced to game",
  "in game": "we have bid game|we have not bid game",
  invited: "partner has invited|partner has not invited",
  "signed off": "partner has signed off|partner has not signed off",
  "I signed off": "I have signed off|I have not signed off",
  "our contract": "the last bid is ours|the last bid is not ours",
  doubled: "the last bid is doubled|the last bid is not doubled",
  "contract level": "the last bid's level is #",
  "contract in NT": "the last bid is in notrump|the last bid is not in notrump",
  "contract in @": "the last bid is in @|the last bid is not in @",
  "contract is game": "the last bid is game or higher|the last bid is below game",
  "contract is artificial": "the last bid is artificial|the last bid is natural",
  level: "this call's level is #",
  jumps: "this call skips # levels",
  game: "this call is game or higher|this call is below game",
  "below 3NT": "this call is below 3NT|this call is not below 3NT",
  "major @": "@ is a major|@ is a minor",
  "unbid @": "nobody has shown @|somebody has shown @",
  "theirs @": "they have shown @|they have not shown @",
  "mine @": "I have shown @|I have not shown @",
  "partner's @": "partner has shown @|partner has not shown @",
  "left's @": "the player on my left has shown @|the player on my left has not shown @",
  "right's @": "the player on my right has shown @|the player on my right has not shown @",
  "agreed @": "we have agreed @|we have not agreed @",
  agreed: "we have agreed a suit|we have agreed no suit",
  "raised @": "we have bid and raised @|we have not raised @",
  raised: "we have raised a suit|we have raised no suit",
  "they raised": "they have raised a suit|they have raised no suit",
  "shown @": "I have promised # cards in @",
  "partner @": "partner has promised # cards in @",
  "partner most @": "partner's greatest length in @ is #",
  "our @": "we have promised # cards in @ between us",
  "their @": "they have promised # cards in @ between them",
  "partner points": "partner's minimum is # points",
  "partner most": "partner's maximum is # points",
  "partner hcp": "partner's minimum is # HCP",
  "partner most hcp": "partner's maximum is # HCP",
  "shown points": "my minimum so far is # HCP",
  "shown most": "my maximum so far is # HCP",
  "our points": "we have promised # HCP between us",
  "their points": "they have promised # HCP between them",
  "partner balanced": "partner is balanced|partner may be unbalanced",
  "partner stops theirs": "partner stops their suits|partner has not shown their suits stopped",
  "aces known": "partner has shown aces|partner has not shown aces",
};

function termInWords(term: Term): string {
  if (term.kind === "comparison") {
    const [usual, denied] = term.isStrict
      ? ["above", "no higher than"]
      : ["no lower than", "below"];
    return `${suitInWords(term.greater)} ranks ${term.isDenied ? denied : usual} ${suitInWords(term.lesser)}`;
  }
  // A condition's name is nearly English already.
  const { subject, range } = term;
  const asNamed = range ? `“${subject}” is #` : `“${subject}” holds|“${subject}” does not hold`;
  return phraseFor(CONDITION_PHRASES[subject] ?? asNamed, term);
}

/** A rule's or a section's `if`. */
export const conditionInWords = (text: string): string => clausesInWords(text, termInWords, "; ");
