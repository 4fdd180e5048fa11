import type { Prompt } from "@parlor/core";
import {
  type BoardView,
  type BridgeMatch,
  type BySeat,
  bySeat,
  leftOf,
  type MatchView,
  type Seat,
  seatAfter,
  sideOf,
  tricksNeeded,
} from "@parlor/core/bridge";
import {
  type Bidding,
  biddingAt,
  meaningsOf,
  nameMeaning,
  nearSeat,
  otherSide,
  ourSide,
  remarksOn,
  seatsFrom,
  showCall,
  showDeclared,
  tricksWon,
} from "@parlor/games/bridge/frontend";
import type { Others } from "@parlor/games/frontend";
import { clip, firstThatFits, padEnd, stacked } from "../../terminal/columns.ts";
import type { Page } from "../../terminal/page.ts";
import { printable } from "../../terminal/printable.ts";
import { colourSuits } from "../text/suits.ts";
import { auctionGrid, biddingBox, seatName } from "./auction.ts";
import { type CallOrCard, cardsOffered } from "./choices.ts";
import { drawCompass, felt, MARGIN, roomFor } from "./compass.ts";
import { handBlock, handLine, type Picking, roleOf } from "./hands.ts";
import { excerpt, paragraph } from "./layout.ts";
import { cardsLying, trickLine, trickOnTable } from "./tricks.ts";

/** A board under way, as the person sees it. */
export interface BoardPosition {
  readonly view: MatchView;
  readonly board: BoardView;
  /** `null` where there is no choice to draw. */
  readonly prompt: Prompt<BridgeMatch> | null;
  readonly chosen: CallOrCard | null;
  readonly others: Others;
}

const pickingOf = ({ prompt, chosen }: BoardPosition): Picking => ({
  offered: cardsOffered(prompt),
  chosen,
});

const turnMark = (seat: Seat, { turn, board }: MatchView, { colours }: Page): string =>
  seat === (board?.claim?.awaiting[0] ?? turn) ? colours.bold(colours.yellow(">")) : " ";

const callsBy = (seat: Seat, board: BoardView, view: MatchView): ReturnType<typeof meaningsOf> =>
  meaningsOf(biddingAt(board, view)).filter(
    (_, at) => seatAfter(board.auction.dealer, at) === seat,
  );

/** In the auction, a hidden hand's place shows the last thing that it has said of itself. */
function lastMeaning(seat: Seat, { view, board, others }: BoardPosition, page: Page): string[] {
  const latest = board.auction.calls.findLastIndex(
    (_, at) => seatAfter(board.auction.dealer, at) === seat,
  );
  const remark = board.play ? null : remarksOn(view, others)[latest];
  const said = remark ? excerpt(remark, 3, page).map(page.colours.green) : [];
  const calls = board.play ? [] : callsBy(seat, board, view);
  const meaning =
    calls.findLast(({ call }) => call !== "P") ?? calls.findLast((one) => one.promises);
  if (!meaning) return said;
  const call = meaning.call === "P" ? "" : `${showCall(meaning.call)} `;
  return [
    ...excerpt(call + nameMeaning(meaning), 4 - said.length, page).map(page.colours.dim),
    ...said,
  ];
}

function seatBlock(seat: Seat, position: BoardPosition, each: number, page: Page): string[] {
  const { view, board } = position;
  const room = { ...page, width: roomFor(seat, nearSeat(view), each) };
  const hand = board.hands[seat];
  const name = page.colours.bold(seatName(seat, board.vulnerable, page));
  const [person, role] = [position.others.names[seat], roleOf(seat, board)];
  const label = firstThatFits(
    [printable([person, role].filter(Boolean).join(", ")), role || printable(person ?? "")],
    room.width - 4,
  );
  const body = hand
    ? handBlock(hand, pickingOf(position), room)
    : lastMeaning(seat, position, room);
  return [
    `${turnMark(seat, view, page)}${name} ${clip(label, room.width - 4)}`,
    ...body.map((line) => " ".repeat(MARGIN) + line),
  ];
}

function lying({ view, board }: BoardPosition, page: Page): BySeat<string> {
  if (board.play) return cardsLying(trickOnTable(board.play), page);
  return bySeat((seat) => {
    const call = callsBy(seat, board, view).at(-1)?.call;
    const ink = call !== "P" ? page.colours.bold : String;
    return call ? ink(colourSuits(showCall(call), page.colours)) : "";
  });
}

/** The contract, and the tricks so far against what our side needs. */
function progress({ view, board: { play } }: BoardPosition, page: Page): string[] {
  if (!play) return [];
  const ours = ourSide(view);
  const [we, they] = view.you ? ["We", "they"] : [ours, otherSide(ours)];
  const needed = tricksNeeded(play.contract);
  const target = sideOf(play.contract.declarer) === ours ? needed : 14 - needed;
  return [
    page.colours.bold(colourSuits(showDeclared(play.contract), page.colours)),
    `${we} ${tricksWon(play, ours)} (need ${target}), ${they} ${tricksWon(play, otherSide(ours))}`,
  ];
}

function auctionAndBox(position: BoardPosition, height: number, page: Page): string[] {
  const { view, board, prompt, chosen } = position;
  const you = nearSeat(view);
  const isAwaiting = view.turn !== null && !board.play;
  const leastBox = prompt?.id === "call" ? 4 : 0;
  const grid = auctionGrid(
    biddingAt(board, view),
    { you, isAwaiting, height: height - leastBox },
    page,
  );
  if (prompt?.id !== "call") return grid;
  return stacked(grid, biddingBox(prompt, chosen, Math.max(1, height - grid.length - 1), page));
}

/** The table as a compass, with the auction and the state of play beside it. */
export function boardAsCompass(
  position: BoardPosition,
  each: number,
  rows: number,
  page: Page,
): string[] {
  const you = nearSeat(position.view);
  const last = position.board.play?.tricks.at(-1);
  const facts = stacked(
    progress(position, page),
    last ? [page.colours.dim("Last trick"), trickLine(last, page)] : [],
  ).map((line) => ` ${line}`);
  const height = rows - (facts.length > 0 ? facts.length + 1 : 0);
  return drawCompass(
    {
      you,
      seats: bySeat((seat) => seatBlock(seat, position, each, page)),
      middle: felt(lying(position, page), you, page),
      panel: stacked(auctionAndBox(position, height, page), facts),
    },
    each,
    rows,
  );
}

/** A line for each hand that can be seen, with the person's last. */
function handLines(position: BoardPosition, page: Page): string[] {
  const { view, board } = position;
  const isRoomy = page.width >= 40;
  return seatsFrom(leftOf(nearSeat(view))).flatMap((seat) => {
    const hand = board.hands[seat];
    if (!hand) return [];
    const name = isRoomy ? padEnd(seatName(seat, board.vulnerable, page), 5) : seat;
    const cards = handLine(hand, pickingOf(position), page);
    const role = isRoomy ? page.colours.dim(roleOf(seat, board)) : "";
    return `${turnMark(seat, view, page)}${name} ${padEnd(cards, 23)} ${role}`.trimEnd();
  });
}

/** The same in lines, for a small window and for the line loop. */
export function boardInLines(position: BoardPosition, height: number, page: Page): string[] {
  const { play } = position.board;
  const hands = handLines(position, page);
  if (!play) return stacked(hands, auctionAndBox(position, height - hands.length - 1, page));
  const last = play.tricks.at(-1);
  const label = (text: string): string => page.colours.dim(text.padEnd(6));
  const state = progress(position, page);
  const tricks = [
    ...(last ? [label("Last") + trickLine(last, page)] : []),
    ...(play.trick.cards.length > 0 ? [label("Trick") + trickLine(play.trick, page)] : []),
  ];
  const parts = [page.width >= 40 ? [state.join("  ")] : state, tricks, hands];
  return stacked(...parts).length <= height ? stacked(...parts) : parts.flat();
}

/** The latest calls by others that say something, for when their seats have no room to. */
export function recentCalls(bidding: Bidding, page: Page): string[] {
  const calls = meaningsOf(bidding).map((meaning, at) => ({
    meaning,
    seat: seatAfter(bidding.auction.dealer, at),
  }));
  return calls
    .slice(-3)
    .filter(({ meaning }) => meaning.call !== "P")
    .flatMap(({ seat, meaning }) =>
      paragraph(`${seat} ${showCall(meaning.call)}: ${nameMeaning(meaning)}`, page),
    )
    .map(page.colours.dim);
}
