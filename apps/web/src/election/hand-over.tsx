import type { Election, ElectionView, Seat } from "@parlor/core/election";
import type { Table } from "@parlor/games";
import { electionBox } from "@parlor/games/election";
import { candidateName } from "@parlor/games/election/internal";
import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { Onward } from "./onward.tsx";
import { Portrait } from "./portrait.tsx";

/** Who has said that they are at the screen: nobody, after a change of seat, an undo or a reload. */
export function useSeated(table: Table<Election>): readonly [Seat | null, (seat: Seat) => void] {
  const [seated, setSeated] = useState<Seat | null>(null);
  useLayoutEffect(
    () =>
      table.watch(({ kind }) => {
        const { seat } = table.scene();
        setSeated((before) => (kind === "played" && before === seat ? seat : null));
      }),
    [table],
  );
  return [seated, setSeated];
}

export function HandOver({ view, onReady }: { view: ElectionView; onReady(): void }): VNode {
  return (
    <section class="election-page election-curtain panel stack">
      <Portrait view={view} seat={view.seat} />
      <h2>{electionBox.wording.handOver?.(view)}</h2>
      <Onward label={`I am ${candidateName(view, view.seat)}`} onPress={onReady} />
    </section>
  );
}
