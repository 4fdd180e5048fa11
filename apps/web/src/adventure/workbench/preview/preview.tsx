import type { Luck } from "@parlor/games/adventure/frontend";
import type { VNode } from "preact";
import { freshSeed } from "../../../session/rooms.ts";
import { exportSave } from "../../../storage/save-files.ts";
import { keepFocus } from "../../play/command-line.tsx";
import { Play } from "../../play/play.tsx";
import { useConversation } from "../../play/use-conversation.ts";
import type { PreviewState, Run } from "./use-preview.ts";

const LUCKS: readonly Luck[] = ["random", "never", "always"];

export function Preview({ preview }: { preview: PreviewState }): VNode {
  const { run, conditions, replay } = preview;
  if (!run) return <p class="bench-empty">The game starts once the world has no mistakes.</p>;
  const restart = (): void => replay({ ...conditions, seed: freshSeed() }, []);
  function chooseLuck(name: string): void {
    replay({ ...conditions, chance: LUCKS.find((luck) => luck === name) ?? "random" });
  }
  return (
    <>
      <div class="bench-bar">
        <button
          type="button"
          class="chip"
          onMouseDown={keepFocus}
          onClick={() => run.client.send({ kind: "undo" })}
        >
          Take back
        </button>
        <button type="button" class="chip" onMouseDown={keepFocus} onClick={restart}>
          Restart
        </button>
        <label>
          Chance{" "}
          <select
            class="chip"
            value={conditions.chance}
            onChange={({ currentTarget }) => chooseLuck(currentTarget.value)}
          >
            {LUCKS.map((luck) => (
              <option key={luck}>{luck}</option>
            ))}
          </select>
        </label>
      </div>
      <div role="status">
        {run.note && <p class={`bench-note ${run.stop ? "bad" : ""}`}>{run.note}</p>}
      </div>
      <div class="bench-game">
        <Game key={run.number} run={run} onQuit={restart} />
      </div>
    </>
  );
}

function Game({ run: { client }, onQuit }: { run: Run; onQuit(): void }): VNode {
  const conversation = useConversation(client, ({ save }) => (save ? exportSave(save) : onQuit()));
  return <Play conversation={conversation} />;
}
