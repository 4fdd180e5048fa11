import { ok } from "@parlor/core";
import { bySeat, type PartialDeal, type TrickTable } from "@parlor/core/bridge";
import { bySuit } from "@parlor/core/bridge/internal";
import type { Answer } from "../position.ts";
import type { Answers, Arguments, QuestionKind } from "./messages.ts";
import type { Workers } from "./workers.ts";

/** The solver's questions, answered by a pool's workers. */
export type PooledSolver = {
  readonly [Kind in QuestionKind]: (...args: Arguments[Kind]) => Promise<Answers[Kind]>;
};

/** As much of an `AbortSignal` as a pool needs. */
export interface Signal {
  readonly aborted: boolean;
  readonly reason?: unknown;
  addEventListener(type: "abort", listener: () => void): void;
  removeEventListener(type: "abort", listener: () => void): void;
}

/** Questions that are cancelled together. */
export interface CancelScope {
  readonly solver: PooledSolver;
  /** Settles as the promise does, but fails at once if the scope ends first. */
  unlessEnded<Value>(promise: Promise<Value>): Promise<Value>;
  end(): void;
}

export function openCancelScope(workers: Workers, signal?: Signal): CancelScope {
  const waiting = new Set<(reason: unknown) => void>();
  let ending: { readonly reason: unknown } | null = null;

  function end(): void {
    ending ??= { reason: signal?.reason ?? new Error("the solving was cancelled") };
    signal?.removeEventListener("abort", end);
    for (const reject of waiting) reject(ending.reason);
    workers.cancel(waiting, ending.reason);
  }

  const asker =
    <Kind extends QuestionKind>(kind: Kind) =>
    async (...args: Arguments[Kind]): Promise<Answers[Kind]> => {
      if (ending) throw ending.reason;
      const answer: Answers[Kind] | undefined = (await workers.ask({ kind, args }, waiting))[kind];
      if (!answer) throw new Error("a pool's worker must call serveSolver, and send nothing else");
      return answer;
    };

  if (signal?.aborted) end();
  else signal?.addEventListener("abort", end);

  return {
    solver: {
      tricks: asker("tricks"),
      declarers: asker("declarers"),
      table: (deal) => tableByStrain(asker("declarers"), deal),
      value: asker("value"),
      canTake: asker("canTake"),
      cardValues: asker("cardValues"),
      trace: asker("trace"),
      review: asker("review"),
    },
    unlessEnded: (promise) =>
      new Promise((resolve, reject) => {
        if (ending) reject(ending.reason);
        waiting.add(reject);
        promise.then(resolve, reject).finally(() => waiting.delete(reject));
      }),
    end,
  };
}

/** Strains share no work, so even one table can use five workers. */
async function tableByStrain(
  declarers: PooledSolver["declarers"],
  deal: PartialDeal,
): Promise<Answer<TrickTable>> {
  const [NT, S, H, D, C] = await Promise.all([
    declarers(deal, "NT"),
    declarers(deal, "S"),
    declarers(deal, "H"),
    declarers(deal, "D"),
    declarers(deal, "C"),
  ]);
  if (!NT.ok) return NT;
  if (!S.ok) return S;
  if (!H.ok) return H;
  if (!D.ok) return D;
  if (!C.ok) return C;
  const suits = { S, H, D, C };
  return ok(
    bySeat((seat) => ({ ...bySuit((suit) => suits[suit].value[seat]), NT: NT.value[seat] })),
  );
}
