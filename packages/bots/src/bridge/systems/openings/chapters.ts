import type { ConventionCard } from "@parlor/core/bridge";
import type { Conventions } from "../convention.ts";
import { ACOL_OPENINGS } from "./acol-openings.ts";
import { openings } from "./openings.ts";
import { PRE_EMPTS } from "./pre-empts.ts";
import { STRONG_TWOS } from "./strong-twos.ts";
import { TWO_CLUBS } from "./two-clubs.ts";

export const openingBids = (card: ConventionCard): Conventions => [
  openings(card.notrump),
  card.base === "acol" && ACOL_OPENINGS,
];

export const afterHighOpenings = (card: ConventionCard): Conventions => [
  TWO_CLUBS,
  card.twos === "strong" && STRONG_TWOS,
  PRE_EMPTS,
];
