import { type Card, cardsPlayed, isPlayOver, type Play } from "@parlor/core/bridge";
import { reasonFor } from "@parlor/core/internal";
import {
  type Moment,
  type Study,
  type Worth,
  wholePlay,
  worthsOf,
} from "@parlor/games/bridge/internal";
import { type Answer, type PlayReview, type PooledSolver, positionOf } from "@parlor/solver";
import { useEffect, useMemo, useState } from "preact/hooks";
import { cardPool } from "./pools.ts";

export interface Values {
  /** Of each card that can be played now. `null` until known. */
  readonly worths: readonly Worth[] | null;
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
export function useValues(study: Study, moment: Moment): Values {
  const known = useMemo(
    () => ({
      worths: new Map<string, readonly Worth[]>(),
      reviews: new Map<string, PlayReview>(),
      leaving: new AbortController(),
    }),
    [study],
  );
  const [isAsking, setAsking] = useState(false);
  const [failure, setFailure] = useState<string | null>(null);
  const play = wholePlay(moment.play, moment.hands);
  const start = wholePlay(moment.opening, study.deal);
  const playKey = play ? keyOf(play, cardsPlayed(play)) : "";
  const lineKey = start ? keyOf(start, moment.line) : "";

  function nextQuestion(): ((solver: PooledSolver) => Promise<unknown>) | null {
    if (play && !isPlayOver(play) && !known.worths.has(playKey)) {
      return async (solver) => {
        const values = trusted(await solver.cardValues(positionOf(play)));
        return known.worths.set(playKey, worthsOf(play, values));
      };
    }
    if (!start || known.reviews.has(lineKey)) return null;
    return async (solver) =>
      known.reviews.set(lineKey, trusted(await solver.review(start, moment.line)));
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
    worths: known.worths.get(playKey) ?? null,
    review: known.reviews.get(lineKey) ?? null,
    failure,
    retry: () => setFailure(null),
  };
}
