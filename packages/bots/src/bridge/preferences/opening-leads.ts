import { agreedLead, LEADS } from "../carding/leads.ts";
import type { CardTurn } from "../carding/turn.ts";
import { type LeadScene, leadFeatures } from "./lead-features.ts";
import { LEAD_WEIGHTS } from "./lead-weights.ts";
import { type CardPreference, type SuitHeld, waste } from "./preference.ts";

/** A lead that usually costs this much more than another is made about a third as often. */
const TRICKS_AN_ODDNESS = 0.09;
const AGAINST_AGREEMENT = 3.6;

/** For the first card of all. A suit is the odder, the more its lead usually costs. */
export function openingLeadsIn(turn: CardTurn, held: SuitHeld, scene: LeadScene): CardPreference[] {
  const agreed = turn.carding && agreedLead(held.cards, turn.contract.strain, turn.carding);
  if (!agreed) return [];
  const cost = leadFeatures(scene, held).reduce((sum, name) => sum + (LEAD_WEIGHTS[name] ?? 0), 0);
  const oddness = cost / 1000 / TRICKS_AN_ODDNESS;
  return held.cards.map((card) =>
    card === agreed.card
      ? { card, oddness, reason: LEADS[agreed.kind].rule }
      : { card, oddness: oddness + AGAINST_AGREEMENT + waste(card), reason: "" },
  );
}
