import type { BySide, FinalBid, Seat, Side, Vulnerability } from "@parlor/core/bridge";

export const METHODS = ["matchpoints", "cross-imps", "butler", "imps", "bam", "total"] as const;
/** `imps` and `bam`, which is board-a-match, are for teams. */
export type Method = (typeof METHODS)[number];

/** What a file may leave unsaid. Whatever is not given is worked out from the results. */
export interface ScoringOptions {
  /** A method, or a value of PBN's Scoring tag such as `IMP;Butler-2`. It overrides the file's. */
  readonly method?: string | undefined;
  /** A Mitchell ranks each direction apart. In a Howell a number is one pair wherever it sits. */
  readonly movement?: "mitchell" | "howell" | undefined;
  /** Whether the files hold different pairs on the same boards, or the same pairs on other boards. */
  readonly combine?: "sections" | "sessions" | undefined;
}

/** A pair, a team, or a player in an individual. */
export interface Entrant {
  /** Two entrants may have one name, but not one id. */
  readonly id: string;
  readonly name: string;
  /** The field that a Mitchell ranks it in. */
  readonly field: Side | null;
}

/** One table's result on a board, with what it earned against the others. */
export interface TravellerLine {
  /** `null` where the file does not say who sat there. */
  readonly pairs: BySide<string | null>;
  readonly teams: BySide<string | null>;
  /** IMPs from earlier segments, for the team on each side. */
  readonly carryOver: BySide<number>;
  readonly room: "Open" | "Closed" | null;
  readonly contract: FinalBid | "Pass" | null;
  readonly declarer: Seat | null;
  readonly tricks: number | null;
  /** North-South's; `null` for a table that has no result, or was given an average. */
  readonly score: number | null;
  /** East-West's own, which is the opposite unless the director split the score. */
  readonly scoreEW: number | null;
  /** An artificial score, as a percentage: 60 is average plus, and 40 average minus. */
  readonly artificial: BySide<number | null> | null;
  /** How many tables had this result, in a file that lists each only once. */
  readonly multiplicity: number;
  /** North-South's IMPs or matchpoints; `null` with nothing to compare against. */
  readonly points: number | null;
  readonly pointsEW: number | null;
  /** Who is credited with each side's points. */
  readonly entrants: BySide<readonly Entrant[]>;
  /** The number of the team match that it belongs to. */
  readonly match: number | null;
}

/** One board's results at every table. */
export interface Traveller {
  readonly board: string | null;
  readonly dealer: Seat | null;
  readonly vulnerable: Vulnerability | null;
  /** Which records it was gathered from, counted from 1. */
  readonly records: readonly number[];
  readonly lines: readonly TravellerLine[];
  /** The most matchpoints to be had on this board. */
  readonly top: number;
  /** At Butler, the score for North-South that each table is compared with. */
  readonly datum?: number;
}

/** Something that the file leaves open, or that its director should look at. */
export interface Doubt {
  readonly message: string;
  /** The option that would settle it. */
  readonly option: keyof ScoringOptions | null;
  /** No reading is likelier than another, so the ranking should not be published. */
  readonly isFatal: boolean;
}

/** A file's results, gathered into a traveller for each board. */
export interface SessionScores {
  /** From the options, or else from the file's Scoring and shape. */
  readonly method: Method;
  readonly travellers: readonly Traveller[];
  readonly doubts?: readonly Doubt[];
}

export const pointsFor = (line: TravellerLine, side: Side): number | null =>
  side === "NS" ? line.points : line.pointsEW;

export const scoreFor = (
  line: Pick<TravellerLine, "score" | "scoreEW">,
  side: Side,
): number | null => (side === "NS" ? line.score : line.scoreEW);
