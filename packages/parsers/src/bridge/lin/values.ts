import { err, ok } from "@parlor/core";
import {
  bySeat,
  type Call,
  type Card,
  type FinalBid,
  type Hand,
  leftOf,
  type PartialDeal,
  type Seat,
  type Strain,
  withFourthHand,
} from "@parlor/core/bridge";
import { faultIn, type Parsed, shifted, unexpected } from "../../problem.ts";
import { parseContract } from "../notation/contract.ts";
import { checkHands } from "../notation/deal.ts";
import { readCards } from "../notation/hand.ts";
import { parseCall, parseCard, parseSeat, parseStrain } from "../notation/spelling.ts";

/** LIN's order for hands and names, and for the dealer's digit from 1. */
export const LIN_SEATS: readonly Seat[] = ["S", "W", "N", "E"];

interface Dealt {
  readonly dealer: Seat | null;
  readonly deal: PartialDeal | null;
}

/** `md`: a digit for the dealer, and then the hands. The last is usually left to be worked out. */
export function readMakeDeal(text: string): Parsed<Dealt> {
  const [digit = ""] = /^\d(?=\s*([SHDC,]|$))/i.exec(text) ?? [];
  const dealer = LIN_SEATS[Number(digit) - 1] ?? null;
  const pieces = text.slice(digit.length).split(",");
  if (pieces.slice(4).some((piece) => piece.trim() !== ""))
    return err(faultIn(text, "four hands", "there are more than four hands"));

  const hands: (Hand | null)[] = [];
  const offsets = [digit.length];
  for (const piece of pieces.slice(0, 4)) {
    const offset = offsets.at(-1) ?? 0;
    const cards = piece.trim() === "" ? ok([]) : readCards(piece);
    if (!cards.ok) return err(shifted(cards.error, offset));
    hands.push(cards.value.length > 0 ? cards.value : null);
    offsets.push(offset + piece.length + 1);
  }
  if (hands.every((hand) => hand === null)) return ok({ dealer, deal: null });
  const deal = checkHands(
    text,
    bySeat((seat) => hands[LIN_SEATS.indexOf(seat)] ?? null),
    (seat) => offsets[LIN_SEATS.indexOf(seat)] ?? 0,
  );
  return deal.ok ? ok({ dealer, deal: withFourthHand(deal.value) }) : deal;
}

interface MadeCall {
  readonly call: Call;
  readonly isAlerted: boolean;
}

/** A `d` is diamonds after a digit, and otherwise a double. */
const CALL = /[\s\-?]*(?:([1-7](?:nt|[nshdc])|pass|redouble|double|rdbl|dbl|xx|[pdrx])([!*]*)|$)/iy;
const CARD = /[\s,]*(?:([shdc](?:10|[akqjt2-9]))|$)/iy;

/** The calls or cards of a value, and the text from where they could be read no further. */
interface ReadItems<Item> {
  readonly items: Item[];
  readonly rest: string;
}

function readRun<Item>(
  text: string,
  pattern: RegExp,
  read: (word: string, marks: string) => Parsed<Item>,
): ReadItems<Item> {
  const items: Item[] = [];
  for (let at = 0; at < text.length; at = pattern.lastIndex) {
    pattern.lastIndex = at;
    const [whole, word, marks = ""] = pattern.exec(text) ?? [];
    if (whole === undefined) return { items, rest: text.slice(at) };
    const item = word === undefined ? null : read(word, marks);
    if (item?.ok) items.push(item.value);
  }
  return { items, rest: "" };
}

/** `mb`: one call, or several run together. */
export function readCalls(text: string): ReadItems<MadeCall> {
  const run = readRun(text, CALL, (word, marks) => {
    const call = parseCall(word);
    return call.ok ? ok({ call: call.value, isAlerted: marks !== "" }) : call;
  });
  // A word such as "draw" only happens to begin with calls.
  return /^[a-z]/i.test(run.rest) && /^[a-z]+$/i.test(text) ? { items: [], rest: text } : run;
}

/** `pc`: one card, or several run together. */
export function readPlayedCards(text: string): ReadItems<Card> {
  const card = parseCard(text);
  return card.ok ? { items: [card.value], rest: "" } : readRun(text, CARD, parseCard);
}

/** `mc`: declarer's total. */
export const readClaim = (text: string): Parsed<number> =>
  /^(1[0-3]|0?\d)$/.test(text)
    ? ok(Number(text))
    : err(unexpected(text, "declarer's tricks, from 0 to 13"));

/** Where play starts when there is no auction. An ending may have trumps but no contract. */
export interface Position {
  readonly leader: Seat;
  readonly strain: Strain;
  readonly contract: FinalBid | null;
}

/** `dt`: `P4SN` is four spades by North, and `PSH` is South to lead with hearts as trumps. */
export function readPosition(text: string): Position | null {
  const [, rest] = /^P(.*)$/is.exec(text.trim()) ?? [];
  if (rest === undefined) return null;
  const written = parseContract(rest);
  if (written.ok && written.value.contract !== "Pass" && written.value.declarer) {
    const { contract, declarer } = written.value;
    return { leader: leftOf(declarer), strain: contract.strain, contract };
  }
  const [leader, strain] = [parseSeat(rest.charAt(0) || "S"), parseStrain(rest.slice(1) || "N")];
  if (!leader.ok || !strain.ok) return null;
  return { leader: leader.value, strain: strain.value, contract: null };
}
