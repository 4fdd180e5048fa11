import { unwrap } from "@parlor/core";
import {
  type Card,
  declarerTricks,
  isPlayOver,
  legalCards,
  nextToPlay,
  type Play,
  playCard,
  suitOf,
} from "@parlor/core/bridge";
import { heightOf, isDeclarersTurn } from "@parlor/core/bridge/internal";
import type { Solver } from "@parlor/solver";
import { TEN } from "./leads.ts";
import { bestFor, totalsAfter } from "./totals.ts";

// Solving each deal apart credits declarer with getting every later guess right, so a line that
// leaves a guess looks as good as one that needs none. Here the deals are played out together, and
// declarer must choose one card for all those that look the same to him.

/** Declarer's total in each deal, in the order given. */
export function playSingleDummy(solver: Solver, plays: readonly Play[]): number[] {
  const totals = plays.map(declarerTricks);
  const groups = [plays.map((play, deal) => ({ play, deal }))];
  for (let group = groups.pop(); group; group = groups.pop()) {
    const [first] = group;
    if (!first) continue;
    if (isPlayOver(first.play) || group.length === 1) {
      for (const { play, deal } of group) totals[deal] = finalTotal(solver, play);
      continue;
    }
    const common = isDeclarersTurn(first.play)
      ? bestForAll(
          solver,
          group.map(({ play }) => play),
        )
      : null;
    const byLook = new Map<string, typeof group>();
    for (const { play, deal } of group) {
      const card = common ?? defence(solver, play);
      const next = unwrap(playCard(play, card));
      const look = `${suitOf(card)} ${heightOf(card) >= TEN && card} ${nextToPlay(next.trick)}`;
      byLook.set(look, [...(byLook.get(look) ?? []), { play: next, deal }]);
    }
    groups.push(...byLook.values());
  }
  return totals;
}

const finalTotal = (solver: Solver, play: Play): number =>
  isPlayOver(play) ? declarerTricks(play) : bestFor(play, totalsAfter(solver, play).values());

/** The lowest card that gives nothing away. */
function defence(solver: Solver, play: Play): Card {
  const totals = [...totalsAfter(solver, play)];
  return totals.reduce((best, next) =>
    next[1] < best[1] || (next[1] === best[1] && heightOf(next[0]) < heightOf(best[0]))
      ? next
      : best,
  )[0];
}

function bestForAll(solver: Solver, plays: readonly Play[]): Card | null {
  const cards = plays[0] ? legalCards(plays[0]) : [];
  if (cards.length === 1) return cards[0] ?? null;
  const totals = plays.map((play) => totalsAfter(solver, play));
  const sum = (card: Card): number => totals.reduce((all, one) => all + (one.get(card) ?? 0), 0);
  return cards.reduce((best, card) => (sum(card) > sum(best) ? card : best));
}
