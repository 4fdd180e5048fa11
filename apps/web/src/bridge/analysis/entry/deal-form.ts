import {
  type Bid,
  bidOf,
  bySeat,
  type Contract,
  levelOf,
  type PartialDeal,
  SEATS,
  type Seat,
  strainOf,
  type Vulnerability,
} from "@parlor/core/bridge";
import { BIDS, EMPTY_RECORD, studyOf, VULNERABILITIES } from "@parlor/games/bridge/frontend";
import { type BoardRecord, formatHand } from "@parlor/parsers/bridge";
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

export function formOfRecord(record: BoardRecord): DealForm {
  const { deal, dealer, vulnerable, opening } = studyOf(record);
  const hands = bySeat((seat) => (deal[seat] ? formatHand(deal[seat]) : ""));
  if (!opening) return { ...BLANK_FORM, hands, dealer, vulnerable };
  const { level, strain, doubling, declarer } = opening.contract;
  return { hands, dealer, vulnerable, bid: bidOf(level, strain), doubling, declarer };
}
