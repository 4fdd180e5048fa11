import type { Adventure, AdventureOptions } from "@parlor/games/adventure";
import type { Conditions } from "@parlor/games/adventure/frontend";
import { counted, reasonFor, type SeatClient } from "@parlor/games/frontend";
import { useEffect, useRef, useState } from "preact/hooks";
import { freshSeed, joinUnsavedGame } from "../../../session/rooms.ts";
import { linesPlayed } from "../../play/use-conversation.ts";
import { ui } from "../../ui.ts";
import { type Replayed, replayWithSave, type Stop } from "./replay-lines.ts";

/** One run of the game. An edit or a replay begins another. */
export interface Run extends Replayed {
  readonly number: number;
  /** What was replayed. `null` once the author has played on. */
  readonly note: string | null;
}

export interface PreviewState {
  readonly run: Run | null;
  readonly room: number | null;
  readonly conditions: Conditions;
  /** Without `lines`, the author's own are played again. */
  replay(conditions: Conditions, lines?: readonly string[]): void;
}

function noteOn({ stop }: Replayed, lines: readonly string[]): string | null {
  if (!stop) return lines.length > 0 ? `Replayed ${counted(lines.length, "move")}.` : null;
  return `The replay stopped at move ${stop.index + 1} of ${lines.length}, “${stop.line}”: ${stop.reason}`;
}

const noteOnSave = ({ line }: Stop): string => `Restore now stops short of “${line}”.`;

export function usePreview(
  world: AdventureOptions | null,
  warn: (text: string) => void,
): PreviewState {
  const [conditions, setConditions] = useState<Conditions>({ chance: "random", seed: freshSeed() });
  const [run, setRun] = useState<Run | null>(null);
  const [room, setRoom] = useState<number | null>(null);
  // Lines past a stop stay here until the author plays on, for the next edit may mend them.
  const script = useRef<readonly string[]>([]);
  const saved = useRef<readonly string[] | null>(null);

  useEffect(() => {
    if (!world) return undefined;
    const lines = script.current;
    const ending = new AbortController();
    const options = { ...world, chance: conditions.chance };
    const start = (): SeatClient<Adventure> =>
      joinUnsavedGame(ui, options, conditions.seed, ending.signal);
    async function show(replayed: Replayed & { savedStop: Stop | null }): Promise<void> {
      const { client, savedStop } = replayed;
      const savedAtFirst = JSON.stringify(await client.query("savedLines"));
      if (ending.signal.aborted) return;
      const notes = [noteOn(replayed, lines), savedStop && noteOnSave(savedStop)];
      const note = notes.filter((one) => one !== null).join(" ") || null;
      setRun((last) => ({ ...replayed, note, number: (last?.number ?? 0) + 1 }));
      setRoom(client.snapshot().scene.view.room.id);
      let isSavedAnew = false;
      client.subscribe(({ kind }) => {
        void client.query("savedLines").then((now) => {
          if (now.ok && (isSavedAnew || JSON.stringify(now) !== savedAtFirst)) {
            isSavedAnew = true;
            saved.current = now.value;
          }
        });
        if (kind === "asked" || kind === "trouble") return;
        script.current = linesPlayed(client);
        setRun((last) => (last?.note ? { ...last, note: null } : last));
        setRoom(client.snapshot().scene.view.room.id);
      });
    }
    replayWithSave(start, lines, saved.current)
      .then(show)
      .catch((error) => warn(`The game could not be played: ${reasonFor(error)}.`));
    return () => ending.abort();
  }, [world, conditions]);

  function replay(next: Conditions, lines = script.current): void {
    script.current = lines;
    setConditions({ ...next });
  }

  return { run, room, conditions, replay };
}
