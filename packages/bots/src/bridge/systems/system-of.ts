import { type ConventionCard, STANDARD_CARDS } from "@parlor/core/bridge";
import { cardingOf, contradictionsIn } from "@parlor/core/bridge/internal";
import type { System } from "../bidding/system.ts";
import { acol } from "./acol/chapters.ts";
import { afterWeEnter, whenTheyOpen } from "./competition/chapters.ts";
import { chaptersOf } from "./convention.ts";
import { rebidsInCompetition, whenTheyInterfere } from "./interference/chapters.ts";
import { JUDGEMENT } from "./judgement/judgement.ts";
import { afterNotrump } from "./notrump/chapters.ts";
import { notrumpDefence } from "./notrump-defences/chapters.ts";
import { afterHighOpenings, openingBids } from "./openings/chapters.ts";
import { laterCalls, openersRebids } from "./rebids/chapters.ts";
import {
  afterArtificialRaises,
  afterRaisesAndTwoLevelResponses,
  responses,
} from "./responses/chapters.ts";
import { aceAsking, slamBidding, slamTries } from "./slams/chapters.ts";

/** By priority. */
const SUBJECTS = [
  openingBids,
  aceAsking,
  afterNotrump,
  afterHighOpenings,
  afterArtificialRaises,
  slamTries,
  acol,
  responses,
  rebidsInCompetition,
  openersRebids,
  afterRaisesAndTwoLevelResponses,
  laterCalls,
  whenTheyInterfere,
  whenTheyOpen,
  notrumpDefence,
  afterWeEnter,
  slamBidding,
];

/** The rules that a card stands for. It throws if the card is one that `parseConventionCard` would refuse. */
export function systemOf(card: ConventionCard): System {
  const [lacking] = contradictionsIn(card);
  if (lacking) throw new Error(`A card cannot play ${lacking.key} without what that needs`);
  const chapters = chaptersOf(SUBJECTS.flatMap((subject) => subject(card)));
  return { name: card.name, chapters, judgement: JUDGEMENT, carding: cardingOf(card) };
}

/** Standard American Yellow Card. */
export const SAYC: System = systemOf(STANDARD_CARDS.sayc);
