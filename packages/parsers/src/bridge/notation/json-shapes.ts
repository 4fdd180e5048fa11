import {
  type Board,
  type BridgeBoard,
  CALLS,
  type Call,
  type Card,
  checkDeal,
  type Deal,
  PACK,
  SEATS,
} from "@parlor/core/bridge";
import { HAND_SIZE, VULNERABILITIES } from "@parlor/core/bridge/internal";
import * as v from "valibot";
import { type Shapes, shapeOf, wholeNumber } from "../../shape.ts";

export const card: v.GenericSchema<unknown, Card> = v.picklist(PACK);
export const call: v.GenericSchema<unknown, Call> = v.picklist(CALLS);
const hand = v.pipe(v.array(card), v.length(HAND_SIZE));

export const deal: v.GenericSchema<unknown, Deal> = v.pipe(
  v.object({ N: hand, E: hand, S: hand, W: hand }),
  v.check((dealt) => checkDeal(dealt).ok, "52 different cards"),
);

export const board: v.GenericSchema<unknown, Board> = v.object({
  number: wholeNumber(1),
  dealer: v.picklist(SEATS),
  vulnerable: v.picklist(VULNERABILITIES),
  deal,
});

/** What a save of one board must hold. */
export const boardShapes: Shapes<BridgeBoard> = {
  options: shapeOf(v.object({ board: v.optional(board) })),
  move: shapeOf(
    v.variant("kind", [
      v.object({ kind: v.literal("call"), call }),
      v.object({ kind: v.literal("card"), card }),
      v.object({ kind: v.literal("claim"), tricks: v.number() }),
      v.object({ kind: v.literal("agree") }),
      v.object({ kind: v.literal("contest") }),
    ]),
  ),
};
