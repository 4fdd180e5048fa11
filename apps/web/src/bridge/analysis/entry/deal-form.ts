import {
  type Bid,
  type Contract,
  levelOf,
  type PartialDeal,
  SEATS,
  type Seat,
  strainOf,
  type Vulnerability,
} from "@parlor/core/bridge";
import { BIDS, EMPTY_RECORD, VULNERABILITIES } from "@parlor/games/bridge/frontend";
import type { BoardRecord } from "@parlor/parsers/bridge";
import { type GenericSchema, object, picklist, string } from "valibot";
import { DOUBLINGS } from "../../dropdown.tsx";

export interface DealForm {
  readonly hands: Readonly<Record<Seat, string>>;
  readonly dealer: Seat;
  readonly vulnerable: Vulnerability;
  /** Empty for no contract. */
  readonly bid: Bid | "";
  readonly doubling: Contract["doubling"];
  readonly declarer: Seat;
}

export const formShape: GenericSchema<unknown, DealForm> = object({
  hands: object({ N: string(), E: string(), S: string(), W: string() }),
  dealer: picklist(SEATS),
  vulnerable: picklist(VULNERABILITIES),
  bid: picklist(["", ...BIDS]),
  doubling: picklist(DOUBLINGS),
  declarer: picklist(SEATS),
});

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
