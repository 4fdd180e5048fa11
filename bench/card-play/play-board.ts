import { type Bot, pickUp, seeded, unwrap } from "parlor/core";
import {
  type Auction,
  type Board,
  type BridgeBoard,
  boardOf,
  bridgeBoard,
  type Call,
  type Card,
  shuffleDeal,
} from "parlor/core/bridge";
import { cpuSeconds } from "../measure.ts";

export interface PlayedBoard {
  readonly board: Board;
  readonly auction: Auction;
  readonly cards: readonly Card[];
  /** Of CPU, for each card. */
  readonly seconds: readonly number[];
}

export const freshBoard = (seed: string, number: number): Board =>
  boardOf(number, shuffleDeal(pickUp(seeded(`${seed}/${number}`))));

/** One robot takes every seat's turn, and is shown only that seat's view. Calls that are `given` are made first. */
export function playBoard(
  robot: Bot<BridgeBoard>,
  board: Board,
  seed: string,
  given: readonly Call[] = [],
): PlayedBoard {
  const calls: Call[] = [];
  const cards: Card[] = [];
  const seconds: number[] = [];
  let { state } = bridgeBoard.start({ board }, seed);
  for (let prompt = bridgeBoard.prompt(state); prompt; prompt = bridgeBoard.prompt(state)) {
    const view = bridgeBoard.view(state, prompt.seat);
    const chance = seeded(JSON.stringify([seed, prompt.seat, calls.length + cards.length]));
    const call = given[calls.length];
    const start = cpuSeconds();
    const move = call
      ? ({ kind: "call", call } as const)
      : robot.advise({ prompt, view, chance }).move;
    if (move.kind === "call") calls.push(move.call);
    if (move.kind === "card") {
      cards.push(move.card);
      seconds.push(cpuSeconds() - start);
    }
    state = unwrap(bridgeBoard.apply(state, move)).state;
  }
  return { board, auction: { dealer: board.dealer, calls }, cards, seconds };
}
