import type { ConventionCard } from "@parlor/core/bridge";
import type { Conventions } from "../convention.ts";
import { ACOL_OPENINGS } from "./acol-openings.ts";
import { ACOL_TWO_CLUBS } from "./acol-two-clubs.ts";
import { GAMBLING_NOTRUMP } from "./gambling-notrump.ts";
import { lightOpenings } from "./light-openings.ts";
import { openings } from "./openings.ts";
import { PRE_EMPTS } from "./pre-empts.ts";
import { STRONG_TWOS } from "./strong-twos.ts";
import { twoClubs } from "./two-clubs.ts";
import { TWO_CLUBS_CONTESTED } from "./two-clubs-contested.ts";

export const openingBids = (card: ConventionCard): Conventions => [
  openings(card.notrump),
  card.base === "acol" && ACOL_OPENINGS,
  card.base === "acol" && GAMBLING_NOTRUMP,
  card.base !== "sayc" && lightOpenings(card.base === "acol"),
];

export const afterHighOpenings = (card: ConventionCard): Conventions => [
  twoClubs(card.base === "acol" ? 23 : 22),
  card.base === "acol" && ACOL_TWO_CLUBS,
  card.twos === "strong" && STRONG_TWOS,
  TWO_CLUBS_CONTESTED,
  PRE_EMPTS,
];
