import {
  type BoardView,
  type BySeat,
  bySeat,
  type Card,
  type Deal,
  type FieldResult,
  leftOf,
  type Mistake,
  type Seat,
  suitOf,
  type Trick,
  type WonTrick,
} from "@parlor/core/bridge";
import { SEAT_NAMES, seatsFrom, showCard, tricksPlayed } from "@parlor/games/bridge/frontend";
import { padEnd } from "../../terminal/columns.ts";
import type { Page } from "../../terminal/page.ts";
import { colourSuits } from "../text/suits.ts";
import { paragraph } from "./layout.ts";

type SeenPlay = NonNullable<BoardView["play"]>;

const cardFrom = (seat: Seat, { leader, cards }: Trick): Card | undefined =>
  cards[seatsFrom(leader).indexOf(seat)];

const isWonBy = (seat: Seat, trick: Trick | WonTrick): boolean =>
  "winner" in trick && trick.winner === seat;

/** A finished trick lies on the table until the next is led to. */
export const trickOnTable = ({ trick, tricks }: SeenPlay): Trick | WonTrick =>
  trick.cards.length > 0 ? trick : (tricks.at(-1) ?? trick);

function face(card: Card, { colours }: Page): string {
  const ink = suitOf(card) === "H" || suitOf(card) === "D" ? colours.red : colours.black;
  return colours.bgWhiteBright(ink(` ${showCard(card)} `));
}

/** The card in front of each seat, with a star by the winner's. */
export const cardsLying = (trick: Trick | WonTrick, page: Page): BySeat<string> =>
  bySeat((seat) => {
    const card = cardFrom(seat, trick);
    return card ? ` ${face(card, page)}${isWonBy(seat, trick) ? "*" : " "}` : "";
  });

/** `W ♠3  N ♠K*`, in the order of play. */
export function trickLine(trick: Trick | WonTrick, { colours }: Page): string {
  const turns = seatsFrom(trick.leader).flatMap((seat) => {
    const card = cardFrom(seat, trick);
    return card ? `${seat} ${showCard(card)}${isWonBy(seat, trick) ? "*" : " "}` : [];
  });
  return colourSuits(turns.join(" ").trimEnd(), colours);
}

interface Played {
  readonly record: Pick<FieldResult, "result" | "cards">;
  readonly deal: Deal;
  readonly mistakes: readonly Mistake[];
}

/** The whole play, a trick to a line and a seat to a column. */
export function trickList({ record, deal, mistakes }: Played, you: Seat, page: Page): string[] {
  const tricks = tricksPlayed(record, deal);
  if (tricks.length === 0) return [];
  const { colours } = page;
  const seats = seatsFrom(leftOf(you));
  const column = Math.min(8, Math.floor((page.width - 3) / 4));
  const row = (label: string, cells: readonly string[]): string =>
    `${label.padStart(2)} ${cells.map((cell) => padEnd(cell, column)).join("")}`.trimEnd();
  const cell = (seat: Seat, trick: Trick | WonTrick): string => {
    const card = cardFrom(seat, trick);
    if (!card) return "";
    const cost = mistakes.some((mistake) => mistake.card === card) ? colours.yellow("?") : "";
    const shown = colourSuits(showCard(card), colours);
    return `${seat === trick.leader ? ">" : " "}${shown}${isWonBy(seat, trick) ? "*" : ""}${cost}`;
  };
  const legend = [
    "> led   * won",
    ...(mistakes.length > 0 ? ["? cost a trick"] : []),
    ...((record.cards?.length ?? 0) < 52 ? ["The rest were claimed."] : []),
  ];
  return [
    row(
      "",
      seats.map((seat) => ` ${colours.underline(SEAT_NAMES[seat])}`),
    ),
    ...tricks.map((trick, at) =>
      row(
        String(at + 1),
        seats.map((seat) => cell(seat, trick)),
      ),
    ),
    ...paragraph(legend.join("   "), page).map(colours.dim),
  ];
}
