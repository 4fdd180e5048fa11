import {
  BIDS,
  levelOf,
  type PartialDeal,
  SEATS,
  strainOf,
  VULNERABILITIES,
} from "@parlor/core/bridge";
import { type BoardRecord, EMPTY_RECORD } from "@parlor/parsers/bridge";
import { type InferOutput, object, picklist, string } from "valibot";

export const DOUBLINGS = ["", "X", "XX"] as const;

export const formShape = object({
  hands: object({ N: string(), E: string(), S: string(), W: string() }),
  dealer: picklist(SEATS),
  vulnerable: picklist(VULNERABILITIES),
  /** Empty for no contract. */
  bid: picklist(["", ...BIDS]),
  doubling: picklist(DOUBLINGS),
  declarer: picklist(SEATS),
});

export type DealForm = InferOutput<typeof formShape>;

export const BLANK_FORM: DealForm = {
  hands: { N: "", E: "", S: "", W: "" },
  dealer: "N",
  vulnerable: "None",
  bid: "",
  doubling: "",
  declarer: "S",
};

export function recordOfForm(form: DealForm, deal: PartialDeal): BoardRecord {
  const { dealer, vulnerable, bid, doubling, declarer } = form;
  const dealt = { ...EMPTY_RECORD, dealer, vulnerable, deal };
  if (bid === "") return dealt;
  return { ...dealt, declarer, contract: { level: levelOf(bid), strain: strainOf(bid), doubling } };
}
