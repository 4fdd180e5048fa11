import { knowledgeOf } from "../knowledge.ts";

/** What South, who declares, knows of a play. */
export function southsKnowledge({ hands, ...play }) {
  const seen = { N: hands.N, S: hands.S, E: null, W: null };
  const auction = { dealer: "S", calls: [] };
  return knowledgeOf({ auction, vulnerable: "None", hands: seen }, play);
}
