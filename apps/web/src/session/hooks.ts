import type { Vocabulary } from "@parlor/core";
import {
  createHandOver,
  type Frame,
  type Pace,
  Pacer,
  type QueryValues,
  type SeatClient,
  type Snapshot,
  type Update,
} from "@parlor/games/frontend";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";

/** The listener may be a new function on each render. */
export function useUpdates<T extends Vocabulary>(
  client: SeatClient<T>,
  listener: (update: Update<T>) => void,
): void {
  const latest = useRef(listener);
  latest.current = listener;
  useLayoutEffect(() => client.subscribe((update) => latest.current(update)), [client]);
}

/** Renders the component again on every update. */
export function useSnapshot<T extends Vocabulary>(client: SeatClient<T>): Snapshot<T> {
  const [, setSnapshot] = useState(client.snapshot);
  useUpdates(client, ({ snapshot }) => setSnapshot(snapshot));
  return client.snapshot();
}

/** `undefined` until the first answer. The query is put again when `key` changes. */
export function useQuery<T extends Vocabulary, Name extends keyof QueryValues<T>>(
  client: SeatClient<T>,
  name: Name,
  key?: unknown,
): QueryValues<T>[Name] | undefined {
  const [answer, setAnswer] = useState<{ value: QueryValues<T>[Name] }>();
  useLayoutEffect(() => {
    void client.query(name).then((result) => setAnswer(result.ok ? result : undefined));
  }, [client, key]);
  return answer?.value;
}

/** The game at a person's pace. */
export function usePacedFrame<T extends Vocabulary>(
  client: SeatClient<T>,
  pace: Pace<T>,
  slowness: number,
): Frame<T> & { readonly isCaughtUp: boolean } {
  const [, setFrame] = useState<Frame<T>>();
  const pacer = useMemo(() => new Pacer(client, pace, globalThis, setFrame), [client]);
  useLayoutEffect(() => () => pacer.stop(), [pacer]);
  pacer.slowness = slowness;
  return { ...pacer.shown, isCaughtUp: pacer.isCaughtUp };
}

/** What to show in place of the game while people change places, and the way to end that. */
export function useHandOver<T extends Vocabulary>(
  client: SeatClient<T>,
): { readonly notice: string | null; readonly isGathering: boolean; finish(): void } {
  const handOver = useMemo(() => createHandOver(client), [client]);
  const [count, setCount] = useState(0);
  function finish(): void {
    handOver.finish();
    setCount(count + 1);
  }
  return { notice: handOver.notice(), isGathering: handOver.isGathering(), finish };
}
