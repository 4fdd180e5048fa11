import type { Rule } from "../../bidding/system.ts";
import type { Convention } from "../convention.ts";

const NO_SIDE_MAJOR = "H >= x or 0-3 H, S >= x or 0-3 S";

const PRE_EMPTS: readonly Rule[] = [
  {
    name: "Four-level pre-empt",
    call: "4M",
    if: "1-3 seat",
    shows: "5-11 hcp, 8+ M",
    says: "A very long suit and little else, to take away their room.",
  },
  {
    name: "Three-level pre-empt",
    call: "3x",
    if: "1-3 seat, not vulnerable",
    shows: "4-10 hcp, 7+ x",
    needs: "1+ honours x",
    says: "A long suit and a weak hand, to take away their room.",
  },
  {
    name: "Three-level pre-empt",
    call: "3x",
    if: "1-3 seat, vulnerable",
    shows: "5-10 hcp, 7+ x",
    needs: "2+ honours x",
    says: "A long suit and a weak hand, to take away their room.",
  },
  {
    name: "Three-level pre-empt",
    call: "3C",
    if: "1 seat or 3 seat, not vulnerable",
    shows: "5-10 hcp, 6+ C",
    needs: "good C, 0-3 H, 0-3 S",
    says: "There is no weak two in clubs, so six good ones will do.",
  },
  {
    name: "Weak two",
    id: "weak-two",
    call: "2x",
    if: "1-3 seat, x > C, not vulnerable",
    shows: "5-11 hcp, 6 x",
    needs: "1+ tops x or 2+ honours x, 0-4 second",
    says: "A six-card suit, and less than an opening hand.",
  },
  {
    name: "Weak two",
    id: "weak-two",
    call: "2x",
    if: "1-3 seat, x > C, vulnerable",
    shows: "5-11 hcp, 6 x",
    needs: `1+ tops x, 2+ honours x, 0-4 second, ${NO_SIDE_MAJOR}`,
    says: "A six-card suit, and less than an opening hand.",
  },
];

const oneBids = (isFourCardMajors: boolean): Rule[] => [
  {
    name: "One of a major",
    call: "1M",
    if: "1-3 seat",
    shows: "5+ M, 12-13 points, 11 hcp",
    needs: "longest M",
    says: "An opening hand with five or more {M}.",
  },
  {
    name: "Light opening",
    call: "1m",
    if: "1-3 seat",
    shows: "5+ m, 12-13 points, 11 hcp",
    needs: "longest m",
    says: "An opening hand with long {m}.",
  },
  isFourCardMajors
    ? {
        name: "Light opening",
        call: "1x",
        shows: "4+ x, 12+ points, 12 hcp",
        needs: "longest x",
        says: "Twelve points are enough, however flat.",
      }
    : {
        name: "Light opening",
        call: "1m",
        shows: "3+ m, 12+ points, 12 hcp",
        needs: "m >= om",
        says: "Twelve points are enough, however flat.",
      },
];

/** The modern style, which opens every twelve points and pre-empts on weaker suits than the Yellow Card does. */
export const lightOpenings = (isFourCardMajors: boolean): Convention => ({
  title: "Light openings",
  sections: [],
  precedes: { "opening-pass": [...PRE_EMPTS, ...oneBids(isFourCardMajors)] },
});
