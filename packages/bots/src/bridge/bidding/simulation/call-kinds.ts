import { isBid, levelOf } from "@parlor/core/bridge";
import { isGame } from "../auction/facts.ts";
import type { RuleMatch } from "../rule-matches.ts";

export const isForcing = ({ form: { rule } }: RuleMatch): boolean =>
  rule.force === "round" || rule.force === "game" || Boolean(rule.artificial);

export const isSlamTry = ({ call, form: { rule } }: RuleMatch): boolean =>
  isBid(call) && levelOf(call) >= 4 && (rule.force === "round" || rule.force === "invite");

export const isPenaltyDouble = ({ call, form: { rule } }: RuleMatch): boolean =>
  call === "X" && !rule.force && !rule.artificial;

/** Whether it only says where to play, so that partner has nothing to decide by it. */
export function isPlacing({ call, form: { rule } }: RuleMatch): boolean {
  const isFinal = !rule.artificial && (rule.force ?? "signoff") === "signoff";
  return isFinal && (!isBid(call) || isGame(call));
}
