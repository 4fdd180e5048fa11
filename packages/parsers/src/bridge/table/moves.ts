import { err, ok } from "@parlor/core";
import {
  type BridgeMatch,
  type Card,
  cardOf,
  type MatchMove,
  rankOf,
  suitOf,
} from "@parlor/core/bridge";
import { HAND_SIZE } from "@parlor/core/bridge/internal";
import { match } from "ts-pattern";
import type { LineContext } from "../../context.ts";
import { faultIn, type Parsed, unexpected } from "../../problem.ts";
import { tidy, unknownWord } from "../../words.ts";
import { parseCall, parseCard, plainly, RANK_SPELLINGS } from "../notation/spelling.ts";

type Context = LineContext<BridgeMatch>;

const AFTER_A_BOARD: Readonly<Record<string, MatchMove>> = {
  "": { kind: "next" },
  n: { kind: "next" },
  y: { kind: "next" },
  yes: { kind: "next" },
  next: { kind: "next" },
  "next board": { kind: "next" },
  finish: { kind: "next" },
  r: { kind: "replay" },
  replay: { kind: "replay" },
  again: { kind: "replay" },
};

const AFTER_A_CLAIM: Readonly<Record<string, MatchMove>> = {
  agree: { kind: "agree" },
  y: { kind: "agree" },
  yes: { kind: "agree" },
  contest: { kind: "contest" },
  n: { kind: "contest" },
  no: { kind: "contest" },
};

/** A call, a card, a rank alone where that names one card, a claim or its answer, `next` or `replay`. */
export function parseMatchMove(line: string, context: Context): Parsed<MatchMove> {
  const typed = tidy(line);
  if (context.prompt.id === "next_board") {
    const move = Object.hasOwn(AFTER_A_BOARD, typed) ? AFTER_A_BOARD[typed] : undefined;
    return move ? ok(move) : err(unknownWord(line, "next or replay", ["next", "replay"]));
  }
  if (context.prompt.id === "claim") {
    const move = Object.hasOwn(AFTER_A_CLAIM, typed) ? AFTER_A_CLAIM[typed] : undefined;
    return move ? ok(move) : err(unknownWord(line, "agree or contest", ["agree", "contest"]));
  }
  if (/^(claim|concede)\b/.test(typed)) return parseClaim(typed, context);
  if (typed === "next" || typed === "replay") return ok({ kind: typed });
  if (context.prompt.id === "call") {
    const call = parseCall(typed.replace(/^bid /, ""));
    return call.ok ? ok({ kind: "call", call: call.value }) : call;
  }
  const card = parsePlay(typed.replace(/^(play|lead) /, ""), context);
  return card.ok ? ok({ kind: "card", card: card.value }) : card;
}

function parseClaim(typed: string, { view }: Context): Parsed<MatchMove> {
  if (typed === "concede") return ok({ kind: "claim", tricks: 0 });
  const left = HAND_SIZE - (view.board?.play?.tricks.length ?? 0);
  if (/^claim( all| (the )?rest)?$/.test(typed)) return ok({ kind: "claim", tricks: left });
  const [, digits] = /^claim (\d{1,4})( more)?( tricks?)?$/.exec(typed) ?? [];
  return digits === undefined
    ? err(unexpected(typed, "claim for all the rest, claim 3 for three more tricks, or concede"))
    : ok({ kind: "claim", tricks: Number(digits) });
}

function parsePlay(typed: string, { prompt }: Context): Parsed<Card> {
  const rank = RANK_SPELLINGS.get(plainly(typed));
  if (!rank) return parseCard(typed.replace(" of ", ""));
  const legal = prompt.offer.moves.flatMap((move) => (move.kind === "card" ? [move.card] : []));
  const [suit, ...otherSuits] = new Set(legal.map(suitOf));
  if (suit && otherSuits.length === 0) return ok(cardOf(suit, rank));

  const [card, ...others] = legal.filter((one) => rankOf(one) === rank);
  if (card && others.length === 0) return ok(card);
  const message = card
    ? `that could be ${[card, ...others].join(" or ")}; type the suit too`
    : `there is no ${typed.toUpperCase()} to play`;
  return err(faultIn(typed, "a suit and a rank", message));
}

/** The referee's moves are never typed, and have only a name. */
export const formatMatchMove = (move: MatchMove): string =>
  match(move)
    .with({ kind: "call" }, ({ call }) => call)
    .with({ kind: "card" }, ({ card }) => card)
    .with({ kind: "claim" }, ({ tricks }) => `claim ${tricks}`)
    .otherwise(({ kind }) => kind);
