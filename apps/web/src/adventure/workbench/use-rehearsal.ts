import { reasonFor } from "@parlor/core/internal";
import type { Adventure, AdventureOptions } from "@parlor/games/adventure";
import type { Conditions } from "@parlor/games/adventure/internal";
import { counted, type Room, type SeatClient } from "@parlor/games/internal";
import { useEffect, useRef, useState } from "preact/hooks";
import { newRoom } from "../../session/rooms.ts";
import { freshSeed } from "../../shell/game-page.tsx";
import { front } from "../front.ts";
import { linesPlayed } from "../use-conversation.ts";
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
  const [conditions, setConditions] = useState<Conditions>({ chance: "random", seed: freshSeed() });
  const [take, setTake] = useState<Take | null>(null);
  const [room, setRoom] = useState<number | null>(null);
  // Lines past a stop stay here until the author plays on, for the next edit may mend them.
  const script = useRef<readonly string[]>([]);

  useEffect(() => {
    if (!world) return undefined;
    const lines = script.current;
    let isWanted = true;
    const options = { ...world, chance: conditions.chance };
    let running: Room<Adventure> | undefined;
    function start(): SeatClient<Adventure> {
      running = newRoom(front, options, conditions.seed);
      return running.join();
    }
    function stage(rehearsed: Rehearsed): void {
      if (!isWanted) return;
      const { client } = rehearsed;
      const note = noteOn(rehearsed, lines);
      setTake((last) => ({ ...rehearsed, note, number: (last?.number ?? 0) + 1 }));
      setRoom(client.snapshot().scene.view.room.id);
      client.subscribe(({ kind }) => {
        if (kind === "spoke" || kind === "trouble") return;
        script.current = linesPlayed(client);
        setTake((last) => (last?.note ? { ...last, note: null } : last));
        setRoom(client.snapshot().scene.view.room.id);
      });
    }
    rehearse(start, lines).then(stage, (error) =>
      warn(`The game could not be played: ${reasonFor(error)}.`),
    );
    return () => {
      isWanted = false;
      running?.close();
    };
  }, [world, conditions]);

  function replay(next: Conditions, lines = script.current): void {
    script.current = lines;
    setConditions({ ...next });
  }

  return { take, room, conditions, replay };
}
