import { movesOf } from "@parlor/core";
import { reasonFor } from "@parlor/core/internal";
import type { AdventureOptions } from "@parlor/games/adventure";
import type { Conditions } from "@parlor/games/adventure/internal";
import { counted } from "@parlor/games/internal";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { freshSeed } from "../../shell/game-page.tsx";
import { createThinker } from "../../shell/thinker.ts";
import { front } from "../front.ts";
import { type Rehearsed, rehearse } from "./rehearse.ts";

/** One run of the game. An edit or a replay begins another. */
export interface Take extends Rehearsed {
  readonly number: number;
  /** What was replayed. `null` once the author has played on. */
  readonly note: string | null;
}

export interface Rehearsal {
  readonly take: Take | null;
  readonly room: number | null;
  readonly conditions: Conditions;
  /** Without `lines`, the author's own are played again. */
  replay(conditions: Conditions, lines?: readonly string[]): void;
}

function noteOn({ stop }: Rehearsed, lines: readonly string[]): string | null {
  if (!stop) return lines.length > 0 ? `Replayed ${counted(lines.length, "move")}.` : null;
  return `The replay stopped at move ${stop.index + 1} of ${lines.length}, “${stop.line}”: ${stop.reason}`;
}

export function useRehearsal(
  world: AdventureOptions | null,
  warn: (text: string) => void,
): Rehearsal {
  const thinker = useMemo(() => createThinker(front), []);
  const [conditions, setConditions] = useState<Conditions>({ chance: "random", seed: freshSeed() });
  const [take, setTake] = useState<Take | null>(null);
  const [room, setRoom] = useState<number | null>(null);
  // Lines past a stop stay here until the author plays on, for the next edit may mend them.
  const script = useRef<readonly string[]>([]);

  useEffect(() => {
    if (!world) return undefined;
    const lines = script.current;
    let isWanted = true;
    let unwatch = (): void => {};
    function stage(rehearsed: Rehearsed): void {
      if (!isWanted) return;
      const { table } = rehearsed;
      const note = noteOn(rehearsed, lines);
      setTake((last) => ({ ...rehearsed, note, number: (last?.number ?? 0) + 1 }));
      setRoom(table.scene().view.room.id);
      unwatch = table.watch(({ kind }) => {
        if (kind === "spoke") return;
        script.current = movesOf(table.playthrough).map(({ words }) => words);
        setTake((last) => (last?.note ? { ...last, note: null } : last));
        setRoom(table.scene().view.room.id);
      });
    }
    rehearse({ ...world, chance: conditions.chance }, conditions.seed, lines, thinker.think).then(
      stage,
      (error) => warn(`The game could not be played: ${reasonFor(error)}.`),
    );
    return () => {
      isWanted = false;
      unwatch();
      thinker.stop();
    };
  }, [world, conditions]);

  function replay(next: Conditions, lines = script.current): void {
    script.current = lines;
    setConditions({ ...next });
  }

  return { take, room, conditions, replay };
}
