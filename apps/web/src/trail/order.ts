import { decisionOf, type Playthrough, play, playAll, unwrap } from "@parlor/core";
import type { Trail, TrailMove, TrailView } from "@parlor/core/trail";
import {
  FORT_GOODS,
  type Good,
  OXEN_PRICE,
  type Shop,
  STORE_GOODS,
} from "@parlor/core/trail/internal";
import type { Think } from "@parlor/games";

/** Dollars for each good, in the shop's order. The rules ask for them one at a time. */
export type Order = readonly number[];

export const goodsFor = (view: TrailView): readonly Good[] =>
  view.hasSetOut ? FORT_GOODS : STORE_GOODS;

export const totalOf = (order: Order): number => order.reduce((sum, dollars) => sum + dollars, 0);

/** Returns to the first good. A save from the terminal can stop part way through a shop. */
export const movesBack = (shop: Shop): TrailMove[] =>
  Object.keys(shop.spent).map(() => ({ kind: "back" }));

export const movesFor = (order: Order, shop: Shop): TrailMove[] => [
  ...movesBack(shop),
  ...order.map((dollars): TrailMove => ({ kind: "spend", dollars })),
];

/** What was ordered already, or before an undo; otherwise the least that can be bought. */
export function firstOrder(playthrough: Playthrough<Trail>, view: TrailView, shop: Shop): Order {
  const undone = playthrough.undone.slice(0, goodsFor(view).length);
  const isWholeOrder =
    Object.keys(shop.spent).length === 0 && undone.every(({ kind }) => kind === "spend");
  return goodsFor(view).map((good, place) => {
    const move = isWholeOrder ? undone[place] : undefined;
    if (move?.kind === "spend") return move.dollars;
    return shop.spent[good] ?? (good === "oxen" ? OXEN_PRICE.min : 0);
  });
}

/** Walks the guide through the shop on a copy of the game. */
export async function guidesOrder(
  playthrough: Playthrough<Trail>,
  shop: Shop,
  think: Think<Trail>,
): Promise<Order> {
  const order: number[] = [];
  let copy = unwrap(playAll(playthrough, movesBack(shop)));
  for (let decision = decisionOf(copy); decision?.view.shop; decision = decisionOf(copy)) {
    const { move } = await think(decision);
    if (move.kind === "spend") order.push(move.dollars);
    copy = unwrap(play(copy, move));
  }
  return order;
}
