import { match } from "ts-pattern";
import { err, ok, type Result, type Step } from "../engine/index.ts";
import { contractOf, makeCall, nextToCall } from "./auction.ts";
import type {
  Bidding,
  BoardEvent,
  BoardMove,
  BoardOutcome,
  BoardRefusal,
  BoardState,
  BridgeBoard,
  Playing,
} from "./board-state.ts";
import type { Call } from "./call.ts";
import type { Card } from "./card.ts";
import { type Claim, makeClaim } from "./claim.ts";
import { tricksNeeded } from "./contract.ts";
import { declarerTricks, isPlayOver, playCard, startPlay } from "./play.ts";
import { northSouthScore } from "./scoring/score.ts";
import { nextToPlay } from "./trick.ts";

type Verdict = Result<Step<BridgeBoard, BoardState>, BoardRefusal>;

export function outcomeOf(state: BoardState): BoardOutcome | null {
  if (state.phase === "passedOut") return { id: "passed_out", contract: "Pass", score: 0 };
  if (state.phase !== "finished") return null;
  const result = { contract: state.play.contract, tricks: state.tricks };
  const id = result.tricks >= tricksNeeded(result.contract) ? "made" : "defeated";
  return { id, ...result, score: northSouthScore(result, state.board.vulnerable) };
}

export const applyMove = (state: BoardState, move: BoardMove): Verdict =>
  match(state)
    .returnType<Verdict>()
    .with({ phase: "bidding" }, (bidding) =>
      move.kind === "call" ? call(bidding, move.call) : err({ kind: "auctionNotOver" }),
    )
    .with({ phase: "playing" }, (playing) =>
      playing.claim ? answerClaim(playing, playing.claim, move) : playOn(playing, move),
    )
    .with({ phase: "passedOut" }, { phase: "finished" }, () => err({ kind: "playOver" }))
    .exhaustive();

function arriveAt(state: BoardState, ...events: readonly BoardEvent[]): Verdict {
  const outcome = outcomeOf(state);
  return ok({ state, events: outcome ? [...events, { kind: "ended", outcome }] : events });
}

function call({ board, auction: before }: Bidding, made: Call): Verdict {
  const called = makeCall(before, made);
  if (!called.ok) return called;
  const auction = called.value;
  const event: BoardEvent = { kind: "called", seat: nextToCall(before), call: made };
  const contract = contractOf(auction);
  if (contract === null) return arriveAt({ phase: "bidding", board, auction }, event);
  if (contract === "Pass") return arriveAt({ phase: "passedOut", board, auction }, event);
  const play = startPlay(board.deal, contract);
  return arriveAt({ phase: "playing", board, auction, play, claim: null }, event, {
    kind: "contractReached",
    contract,
  });
}

const playOn = (state: Playing, move: BoardMove): Verdict =>
  match(move)
    .returnType<Verdict>()
    .with({ kind: "card" }, ({ card }) => play(state, card))
    .with({ kind: "claim" }, ({ tricks }) => claim(state, tricks))
    .with({ kind: "call" }, () => err({ kind: "auctionOver" }))
    .with({ kind: "agree" }, { kind: "contest" }, () => err({ kind: "noClaim" }))
    .exhaustive();

function play(state: Playing, card: Card): Verdict {
  const played = playCard(state.play, card);
  if (!played.ok) return played;
  const after = { ...state, play: played.value };
  const won = after.play.tricks.slice(state.play.tricks.length);
  return arriveAt(
    isPlayOver(after.play) ? finish(after, declarerTricks(after.play)) : after,
    { kind: "played", seat: nextToPlay(state.play.trick), card },
    ...won.map((trick): BoardEvent => ({ kind: "trickWon", trick })),
  );
}

function claim(state: Playing, tricks: number): Verdict {
  const made = makeClaim(state.play, tricks);
  if (!made.ok) return made;
  return arriveAt(
    { ...state, claim: made.value },
    { kind: "claimed", seat: made.value.by, tricks },
  );
}

/** A contested claim is withdrawn, and play goes on. */
function answerClaim(state: Playing, pending: Claim, move: BoardMove): Verdict {
  const [seat = pending.by, ...awaiting] = pending.awaiting;
  if (move.kind === "contest")
    return arriveAt({ ...state, claim: null }, { kind: "contested", seat });
  if (move.kind !== "agree") return err({ kind: "claimPending" });
  const next =
    awaiting.length > 0
      ? { ...state, claim: { ...pending, awaiting } }
      : finish(state, pending.tricks);
  return arriveAt(next, { kind: "agreed", seat });
}

const finish = ({ board, auction, play }: Playing, tricks: number): BoardState => ({
  phase: "finished",
  board,
  auction,
  play,
  tricks,
});
