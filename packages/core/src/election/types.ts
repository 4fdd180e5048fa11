import type { BySeat, Candidate, Hairdo, Party, Seat } from "./candidate.ts";
import type { Card } from "./card.ts";
import type { StateCode } from "./geography.ts";
import type { Leans, Nudges } from "./leans.ts";
import type { Question } from "./question.ts";
import type { Result } from "./tally.ts";

export const LOOP_NAMES = ["quick", "campaign"] as const;
export const SKILLS = ["easy", "normal", "hard"] as const;
export const MOST_TURNS = 50;

export type LoopName = (typeof LOOP_NAMES)[number];
/** How well a computer rival plays its cards and answers questions. */
export type Skill = (typeof SKILLS)[number];
export type Rival = Skill | "human";

/** What is settled before a race starts, and kept in its save. */
export interface ElectionOptions {
  readonly rules: LoopName;
  /** Who takes the second seat. */
  readonly rival: Rival;
  /** Each is a week, in which both candidates play. */
  readonly turns: number;
  /** Each candidate draws from a copy of their own. */
  readonly deck: readonly Card[];
  /** Nothing of a candidate's week, not even a quiz, reaches the other before the news. */
  readonly hasSeparateScreens?: boolean;
}

/** A card that has been played. */
export interface Plan {
  readonly seat: Seat;
  readonly card: Card;
  readonly state: StateCode | null;
  /** With the bonus, if one was won. */
  readonly nudges: Nudges;
  /** Once it has been answered. */
  readonly quiz?: { readonly question: Question; readonly isRight: boolean };
}

/**
 * The whole game. Both candidates plan a week from the same map, and the news tells of their cards
 * only when it ends. That is why going first or last is no advantage.
 */
export interface Race {
  readonly options: ElectionOptions;
  readonly candidates: BySeat<Candidate>;
  readonly turnsLeft: number;
  /** As of the last news. */
  readonly leans: Leans;
  readonly piles: BySeat<readonly Card[]>;
  readonly hands: BySeat<readonly Card[]>;
  /** This week's, still secret. */
  readonly plans: readonly Plan[];
  /** Last week's. */
  readonly news: readonly Plan[];
  /** The candidate who is choosing cards, or who last did. */
  readonly choosing?: Seat;
  /** For the candidate who is choosing. */
  readonly playsLeft: number;
  readonly question: { readonly seat: Seat; readonly asked: Question } | null;
  readonly result: Result | null;
}

/** A candidate's decision. A play's `state` is `null` unless its card asks for one. */
export type ElectionMove =
  | { readonly kind: "party"; readonly party: Party }
  | { readonly kind: "hairdo"; readonly hairdo: Hairdo }
  /** `card` is a card's id. */
  | { readonly kind: "play"; readonly card: string; readonly state: StateCode | null }
  | { readonly kind: "answer"; readonly choice: StateCode }
  /** Ends a turn that could have had more cards. */
  | { readonly kind: "done" };

/** What the candidates are told. In the news, `flips` are the states that changed hands. */
export type ElectionEvent =
  | { readonly kind: "welcome" }
  | { readonly kind: "partyChosen"; readonly seat: Seat; readonly party: Party }
  | { readonly kind: "hairdoChosen"; readonly seat: Seat; readonly hairdo: Hairdo }
  | { readonly kind: "weekBegan"; readonly turnsLeft: number }
  | {
      readonly kind: "answered";
      readonly seat: Seat;
      readonly question: Question;
      readonly isRight: boolean;
    }
  | { readonly kind: "news"; readonly plans: readonly Plan[]; readonly flips: readonly StateCode[] }
  | { readonly kind: "results"; readonly result: Result };

/** Why a move was refused. `notAsked` is a move of the wrong kind for the prompt. */
export type ElectionRefusal =
  | { readonly kind: "notAsked" }
  | { readonly kind: "partyTaken" }
  | { readonly kind: "notInHand" }
  | { readonly kind: "needsState"; readonly card: Card }
  | { readonly kind: "needsNoState"; readonly card: Card }
  | { readonly kind: "outOfReach"; readonly card: Card; readonly state: StateCode }
  | { readonly kind: "mustPlay" }
  | { readonly kind: "notAChoice" };

/** The race as `seat` sees it, without the rival's hand. `result` is `null` until the count. */
export interface ElectionView {
  /** A spectator looks on from the side of `first`, but sees no hand, plan or quiz. */
  readonly seat: Seat;
  /** Who "you" is: `seat`, or `null` for a spectator. */
  readonly you: Seat | null;
  readonly hasSeparateScreens: boolean;
  readonly rules: LoopName;
  readonly rival: Rival;
  readonly candidates: BySeat<Candidate>;
  readonly turns: number;
  /** This one included. */
  readonly turnsLeft: number;
  /** With this seat's own plans for the week, but not the rival's. */
  readonly leans: Leans;
  readonly electors: BySeat<number>;
  readonly votes: BySeat<number>;
  readonly hand: readonly Card[];
  readonly playsLeft: number;
  readonly plans: readonly Plan[];
  readonly news: readonly Plan[];
  readonly question: Question | null;
  readonly result: Result | null;
}

/** The prompts are `party`, `hairdo`, `card` and `question`. */
export interface Election {
  readonly options: ElectionOptions;
  readonly seat: Seat;
  readonly move: ElectionMove;
  readonly event: ElectionEvent;
  readonly refusal: ElectionRefusal;
  readonly view: ElectionView;
  /** Its id is the winner's seat. */
  readonly outcome: Result & { readonly id: Seat };
  readonly snapshot: Race;
}
