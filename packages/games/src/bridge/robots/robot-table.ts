import { Bidder, createRobot, type Meaning, type RobotOptions, SAYC } from "@parlor/bots/bridge";
import { type Bot, ok, type Prompt, type Result, seeded } from "@parlor/core";
import {
  type BoardView,
  type BridgeBoard,
  type BySide,
  type Call,
  type Card,
  cardsPlayed,
  legalCalls,
  nextToCall,
  nextToPlay,
  type Seat,
  sideOf,
} from "@parlor/core/bridge";
import { afterCard, playableFrom } from "@parlor/core/bridge/internal";
import { afterCall, isFinished, nextView, type Obstacle, type Situation } from "./situation.ts";

export type Hint = {
  /** Who chooses, which for dummy's cards is declarer. */
  readonly player: Seat;
  /** The hand that calls or plays. */
  readonly seat: Seat;
  readonly why: string;
} & ({ readonly call: Call } | { readonly card: Card });

function promptOf({ seat, auction, hands, play }: BoardView): Prompt<BridgeBoard> {
  if (!play) {
    const moves = legalCalls(auction).map((call) => ({ kind: "call", call }) as const);
    return { id: "call", seat, offer: { kind: "list", moves } };
  }
  const cards = playableFrom(hands[nextToPlay(play.trick)] ?? [], play.trick);
  const moves = cards.map((card) => ({ kind: "card", card }) as const);
  return { id: "card", seat, offer: { kind: "list", moves } };
}

function afterHint(situation: Situation, hint: Hint): Situation {
  if ("call" in hint) return afterCall(situation, hint.call);
  return { ...situation, play: situation.play && afterCard(situation.play, hint.card) };
}

/** Four robots, each of which is shown only its own seat's view. */
export class RobotTable {
  readonly #robots: BySide<Bot<BridgeBoard>>;
  readonly #bidder: Bidder;

  /** East-West may have a strength of their own. */
  constructor(options: RobotOptions = {}, eastWest?: RobotOptions) {
    const robot = createRobot(options);
    this.#robots = { NS: robot, EW: eastWest ? createRobot(eastWest) : robot };
    this.#bidder = new Bidder(options.system ?? SAYC);
  }

  /** The stream depends only on the seed, the seat and the move's number, as it does in a game. */
  hint(situation: Situation, seed: string): Result<Hint, Obstacle> {
    const seen = nextView(situation);
    if (!seen.ok) return seen;
    const view = seen.value;
    const { seat: player, auction, play } = view;
    const moves = auction.calls.length + (play ? cardsPlayed(play).length : 0);
    const chance = seeded(JSON.stringify([seed, player, moves]));
    const { move, why } = this.#robots[sideOf(player)].advise({
      prompt: promptOf(view),
      view,
      chance,
    });
    if (move.kind === "call") return ok({ player, seat: player, call: move.call, why });
    if (move.kind === "card" && play)
      return ok({ player, seat: nextToPlay(play.trick), card: move.card, why });
    throw new Error(`A robot chose to ${move.kind}, where it must call or play`);
  }

  /** Takes every hint in turn, to the end of the auction or of the play. `silent` seats only pass. */
  finish(
    start: Situation,
    seed: string,
    through: "auction" | "play",
    silent: readonly Seat[] = [],
  ): Result<Situation, Obstacle> {
    let situation = start;
    while (!isFinished(situation) && !(through === "auction" && situation.play)) {
      if (!situation.play && silent.includes(nextToCall(situation.auction))) {
        situation = afterCall(situation, "P");
        continue;
      }
      const hint = this.hint(situation, seed);
      if (!hint.ok) return hint;
      situation = afterHint(situation, hint.value);
    }
    return ok(situation);
  }

  /** What each call so far means, in these robots' system. */
  meanings({ auction, vulnerable }: Situation): readonly Meaning[] {
    return this.#bidder.explain(auction, vulnerable);
  }
}
