import { type Carding, STANDARD_CARDING } from "./carding.ts";

/** The systems that a card can start from. */
export const BASE_SYSTEMS = ["sayc", "2/1", "acol"] as const;
/** Standard American Yellow Card, two-over-one game force, or the EBU's Standard English. */
export type BaseSystem = (typeof BASE_SYSTEMS)[number];

/** What a partnership has agreed: a base system, a setting for each convention, and its carding. */
export interface ConventionCard extends Carding {
  readonly name: string;
  readonly base: BaseSystem;
  /** The high-card points of a 1NT opening. */
  readonly notrump: { readonly min: number; readonly max: number };
  readonly stayman: boolean;
  /** Jacoby transfers to a major. */
  readonly transfers: boolean;
  readonly texas: boolean;
  readonly smolen: boolean;
  readonly lebensohl: boolean;
  readonly gerber: boolean;
  /** The numbers are the two orders of answering Roman Key Card. */
  readonly blackwood: "none" | "plain" | "1430" | "3014";
  /** Openings of 2D, 2H and 2S. */
  readonly twos: "weak" | "strong";
  readonly jumpShifts: "weak" | "strong";
  readonly forcingNotrump: boolean;
  readonly jacoby2NT: boolean;
  readonly splinters: boolean;
  /** Reverse Drury. */
  readonly drury: boolean;
  readonly invertedMinors: boolean;
  readonly newMinorForcing: boolean;
  /** How far responder's bid of the fourth suit forces. */
  readonly fourthSuit: "natural" | "round" | "game";
  readonly negativeDoubles: boolean;
  readonly supportDoubles: boolean;
  readonly responsiveDoubles: boolean;
  /** 2NT as a good raise over a takeout double. */
  readonly jordan: boolean;
  readonly michaels: boolean;
  readonly unusualNotrump: boolean;
  readonly jumpOvercalls: "weak" | "strong";
  readonly notrumpDefence: "natural" | "cappelletti" | "landy" | "dont";
}

const SAYC_CARD: ConventionCard = {
  name: "Standard American Yellow Card",
  base: "sayc",
  notrump: { min: 15, max: 17 },
  stayman: true,
  transfers: true,
  texas: false,
  smolen: false,
  lebensohl: false,
  gerber: true,
  blackwood: "plain",
  twos: "weak",
  jumpShifts: "strong",
  forcingNotrump: false,
  jacoby2NT: true,
  splinters: false,
  drury: false,
  invertedMinors: false,
  newMinorForcing: false,
  fourthSuit: "round",
  negativeDoubles: true,
  supportDoubles: false,
  responsiveDoubles: true,
  jordan: true,
  michaels: true,
  unusualNotrump: true,
  jumpOvercalls: "weak",
  notrumpDefence: "cappelletti",
  ...STANDARD_CARDING,
};

/** Each base system's card, as it is before any setting is changed. */
export const STANDARD_CARDS: Readonly<Record<BaseSystem, ConventionCard>> = {
  sayc: SAYC_CARD,
  "2/1": {
    ...SAYC_CARD,
    name: "Two Over One",
    base: "2/1",
    texas: true,
    smolen: true,
    lebensohl: true,
    blackwood: "1430",
    forcingNotrump: true,
    splinters: true,
    drury: true,
    invertedMinors: true,
    newMinorForcing: true,
    fourthSuit: "game",
    supportDoubles: true,
  },
  acol: {
    ...SAYC_CARD,
    name: "Standard English Acol",
    base: "acol",
    notrump: { min: 12, max: 14 },
    jacoby2NT: false,
    responsiveDoubles: false,
    jordan: false,
    michaels: false,
    notrumpDefence: "natural",
    smallLeads: "second",
  },
};
