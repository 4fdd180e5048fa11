import { err, ok, type Result } from "@parlor/core";
import {
  type Auction,
  type BySide,
  type Card,
  type ConventionCard,
  checkDeal,
  contractOf,
  type Deal,
  type Hand,
  isWhollyKnown,
  leftOf,
  nextToCall,
  type Seat,
  type Vulnerability,
  withFourthHand,
} from "@parlor/core/bridge";
import { USUAL_CARDS } from "@parlor/core/bridge/internal";
import type { Parsed } from "@parlor/parsers";
import {
  formatHand,
  parseAuction,
  parseCard,
  parseHand,
  parsePartialDeal,
  parseSeat,
  parseVulnerability,
} from "@parlor/parsers/bridge";
import { explainDealFault, SEAT_NAMES } from "@parlor/parsers/bridge/internal";
import { withDots } from "../../study/entry.ts";
import { showCard } from "../../text/notation.ts";
import { MOST_LAYOUTS, USUAL_LAYOUTS, USUAL_SEED } from "../settings.ts";
import { type Candidate, formatCandidate, readCandidates } from "./candidates.ts";

/** What to simulate. Each text is written as for the flag of its name. */
export interface SimulationOptions {
  /** Such as `"KJ72.Q4.T953.A86"`. */
  readonly hand: string;
  /** Every call from the dealer's on, such as `"1NT P 3NT AP"`. */
  readonly auction: string;
  readonly dealer: string;
  /** Nobody unless given. */
  readonly vulnerable?: string;
  /** What each side's calls are read by: SAYC unless given. */
  readonly cards?: BySide<ConventionCard>;
  /** A condition in the language of `dealer`. */
  readonly where?: string;
  /** 500 unless given, and 100,000 at most. */
  readonly layouts?: number;
  readonly seed?: string;
  /** The cards as they really lay, on which each choice is tried as well. */
  readonly deal?: string;
}

/** For comparing opening leads. The hand is the leader's. */
export interface LeadsOptions extends SimulationOptions {
  /** The card that was really led. */
  readonly led?: string;
}

/** For comparing contracts. */
export interface ContractsOptions extends SimulationOptions {
  /** Such as `"2NT by N, 3NT by N, 2SX by E, pass"`. */
  readonly try: string;
  /** Whose hand it is, if not that of whoever acts next. */
  readonly seat?: string;
  /** The opponents were bound to pass, so their passes say nothing. */
  readonly silentOpponents?: boolean;
  /** The contract that was really reached. */
  readonly reached?: string;
}

/** A question as a command line, a form or a link has it. */
export type TypedQuestion =
  ({ readonly kind: "leads" } & LeadsOptions) | ({ readonly kind: "contracts" } & ContractsOptions);

/** Why a simulation cannot be run. */
export interface SimulationFault {
  /** The option at fault, or `null` when each is sound and no layout fits them all. */
  readonly field: keyof LeadsOptions | keyof ContractsOptions | null;
  /** A clause, for a person to read. */
  readonly message: string;
}

/** A lead against a contract, or a contract with best play from the start. */
export interface Choice {
  readonly contract: Candidate;
  readonly lead: Card | null;
}

/** A question that has been read. It is plain data, which can be sent to a worker. */
export interface Question {
  readonly kind: TypedQuestion["kind"];
  readonly seat: Seat;
  readonly hand: Hand;
  readonly auction: Auction;
  readonly vulnerable: Vulnerability;
  readonly cards: BySide<ConventionCard>;
  readonly where: string | null;
  readonly hasSilentOpponents: boolean;
  readonly choices: readonly Choice[];
  readonly layouts: number;
  readonly seed: string;
  /** What happened at the table: the deal, and the place of the choice that was made. */
  readonly deal: Deal | null;
  readonly made: number | null;
}

type Read<Value> = Result<Value, SimulationFault>;
type Subject = Pick<Question, "seat" | "choices" | "made">;

export const fault = (field: SimulationFault["field"], message: string): Read<never> =>
  err({ field, message });

const inField = <Value>(field: SimulationFault["field"], parsed: Parsed<Value>): Read<Value> =>
  parsed.ok ? parsed : fault(field, parsed.error.message);

/** The next to call or, once there is a contract, the opening leader. */
function nextToAct(auction: Auction): Seat {
  const contract = contractOf(auction);
  return contract && contract !== "Pass" ? leftOf(contract.declarer) : nextToCall(auction);
}

function readLeads({ led }: LeadsOptions, hand: Hand, auction: Auction): Read<Subject> {
  const contract = contractOf(auction);
  if (contract === "Pass") return fault("auction", "the board was passed out, so nobody leads");
  if (!contract) {
    const turn = `${SEAT_NAMES[nextToCall(auction)]} is still to call`;
    return fault(
      "auction",
      `the auction is not over, since ${turn}; end it with its passes, or AP`,
    );
  }
  const card = led ? inField("led", parseCard(led)) : ok(null);
  if (!card.ok) return card;
  if (card.value && !hand.includes(card.value))
    return fault("led", `the hand does not hold ${showCard(card.value)}`);
  return ok({
    seat: nextToAct(auction),
    choices: hand.map((lead) => ({ contract, lead })),
    made: card.value && hand.indexOf(card.value),
  });
}

function readContracts(options: ContractsOptions, auction: Auction): Read<Subject> {
  const seat = options.seat ? inField("seat", parseSeat(options.seat)) : ok(nextToAct(auction));
  if (!seat.ok) return seat;
  const tried = readCandidates(options.try, auction, seat.value);
  if (!tried.ok) return fault("try", tried.error);
  const reached = options.reached ? readCandidates(options.reached, auction, seat.value) : ok([]);
  if (!reached.ok) return fault("reached", reached.error);
  if (reached.value.length > 1) return fault("reached", "only one contract can have been reached");
  const named = new Map(
    [...tried.value, ...reached.value].map((one) => [formatCandidate(one), one]),
  );
  const [made] = reached.value;
  return ok({
    seat: seat.value,
    choices: [...named.values()].map((contract) => ({ contract, lead: null })),
    made: made ? [...named.keys()].indexOf(formatCandidate(made)) : null,
  });
}

function readDeal(text: string, seat: Seat, hand: Hand): Read<Deal> {
  const given = inField("deal", parsePartialDeal(text));
  if (!given.ok) return given;
  const own = given.value[seat];
  if (own && formatHand(own) !== formatHand(hand))
    return fault("deal", `it gives ${SEAT_NAMES[seat]} another hand, ${formatHand(own)}`);
  const deal = checkDeal(withFourthHand({ ...given.value, [seat]: hand }));
  if (!deal.ok) return fault("deal", explainDealFault(deal.error));
  return isWhollyKnown(deal.value) ? ok(deal.value) : fault("deal", "two of its hands are unknown");
}

export function readQuestion(typed: TypedQuestion): Read<Question> {
  const { kind, cards = USUAL_CARDS, layouts = USUAL_LAYOUTS, seed = USUAL_SEED } = typed;
  const hand = inField("hand", parseHand(withDots(typed.hand)));
  if (!hand.ok) return hand;
  const dealer = inField("dealer", parseSeat(typed.dealer));
  if (!dealer.ok) return dealer;
  const vulnerable = inField("vulnerable", parseVulnerability(typed.vulnerable ?? "None"));
  if (!vulnerable.ok) return vulnerable;
  const auction = inField("auction", parseAuction(typed.auction, dealer.value));
  if (!auction.ok) return auction;
  const subject =
    typed.kind === "leads"
      ? readLeads(typed, hand.value, auction.value)
      : readContracts(typed, auction.value);
  if (!subject.ok) return subject;
  if (!Number.isInteger(layouts) || layouts < 1 || layouts > MOST_LAYOUTS)
    return fault(
      "layouts",
      `give a whole number from 1 to ${MOST_LAYOUTS.toLocaleString("en-US")}`,
    );
  const deal = typed.deal ? readDeal(typed.deal, subject.value.seat, hand.value) : ok(null);
  if (!deal.ok) return deal;
  return ok({
    ...subject.value,
    kind,
    hand: hand.value,
    auction: auction.value,
    vulnerable: vulnerable.value,
    cards,
    hasSilentOpponents: typed.kind === "contracts" && Boolean(typed.silentOpponents),
    where: typed.where?.trim() ? typed.where : null,
    layouts,
    seed,
    deal: deal.value,
  });
}
