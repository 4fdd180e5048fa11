import { type Card, cardsPlayed, isPlayOver, type Play } from "@parlor/core/bridge";
import {
  type CardResult,
  cardResultsOf,
  type Study,
  type StudyPosition,
  wholePlay,
} from "@parlor/games/bridge/frontend";
import { reasonFor } from "@parlor/games/frontend";
import { type Answer, type PlayReview, type PooledSolver, positionOf } from "@parlor/solver";
import { useEffect, useMemo, useState } from "preact/hooks";
import { cardPool } from "./pools.ts";

export interface Values {
  /** Of each card that can be played now. `null` until known. */
  readonly cardResults: readonly CardResult[] | null;
  /** Of the whole line. `null` until known. */
  readonly review: PlayReview | null;
  /** Why the solver gave no answer, as a clause. */
  readonly failure: string | null;
  retry(): void;
}

const keyOf = ({ contract }: Play, cards: readonly Card[]): string =>
  [contract.strain, contract.declarer, ...cards].join();

function trusted<Value>(answer: Answer<Value>): Value {
  if (!answer.ok) throw new Error(answer.error.reason);
  return answer.value;
}

/**
 * Asks one question at a time, about the latest moment only, so that a held key builds no queue.
 * Answers are remembered while the board is open.
 */
export function useValues(study: Study, position: StudyPosition): Values {
  const known = useMemo(
    () => ({
      cardResults: new Map<string, readonly CardResult[]>(),
      reviews: new Map<string, PlayReview>(),
      leaving: new AbortController(),
    }),
    [study],
  );
  const [isAsking, setAsking] = useState(false);
  const [failure, setFailure] = useState<string | null>(null);
  const play = wholePlay(position.play, position.hands);
  const start = wholePlay(position.opening, study.deal);
  const playKey = play ? keyOf(play, cardsPlayed(play)) : "";
  const lineKey = start ? keyOf(start, position.line) : "";

  function nextQuestion(): ((solver: PooledSolver) => Promise<unknown>) | null {
    if (play && !isPlayOver(play) && !known.cardResults.has(playKey)) {
      return async (solver) => {
        const values = trusted(await solver.cardValues(positionOf(play)));
        return known.cardResults.set(playKey, cardResultsOf(play, values));
      };
    }
    if (!start || known.reviews.has(lineKey)) return null;
    return async (solver) =>
      known.reviews.set(lineKey, trusted(await solver.review(start, position.line)));
  }

  useEffect(() => {
    const question = isAsking || failure ? null : nextQuestion();
    if (!question) return;
    const { signal } = known.leaving;
    setAsking(true);
    cardPool
      .run(question, { signal })
      .catch((error: unknown) => signal.aborted || setFailure(reasonFor(error)))
      .finally(() => setAsking(false));
  }, [known, playKey, lineKey, isAsking, failure]);

  useEffect(() => () => known.leaving.abort(), [known]);

  return {
    cardResults: known.cardResults.get(playKey) ?? null,
    review: known.reviews.get(lineKey) ?? null,
    failure,
    retry: () => setFailure(null),
  };
}
