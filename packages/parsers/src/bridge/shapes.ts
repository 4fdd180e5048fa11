import {
  type Board,
  type BridgeBoard,
  CALLS,
  checkDeal,
  HAND_SIZE,
  PACK,
  SEATS,
  VULNERABILITIES,
} from "@parlor/core/bridge";
import * as v from "valibot";
import { type Shapes, shapeOf } from "../shape.ts";

const card = v.picklist(PACK);
const hand = v.pipe(v.array(card), v.length(HAND_SIZE));

const board: v.GenericSchema<unknown, Board> = v.object({
  number: v.pipe(v.number(), v.integer(), v.minValue(1)),
  dealer: v.picklist(SEATS),
  vulnerable: v.picklist(VULNERABILITIES),
  deal: v.pipe(
    v.object({ N: hand, E: hand, S: hand, W: hand }),
    v.check((deal) => checkDeal(deal).ok, "52 different cards"),
  ),
});

/** What a save of one board must hold. */
export const boardShapes: Shapes<BridgeBoard> = {
  options: shapeOf(v.object({ board: v.optional(board) })),
  move: shapeOf(
    v.variant("kind", [
      v.object({ kind: v.literal("call"), call: v.picklist(CALLS) }),
      v.object({ kind: v.literal("card"), card }),
      v.object({ kind: v.literal("claim"), tricks: v.number() }),
      v.object({ kind: v.literal("agree") }),
      v.object({ kind: v.literal("contest") }),
    ]),
  ),
};
