import type { Luck } from "@parlor/core/adventure/internal";
import type { VNode } from "preact";
import { freshSeed } from "../../shell/game-page.tsx";
import { exportSave } from "../../shell/transfer.ts";
import { keepFocus } from "../command-line.tsx";
import { Play } from "../play.tsx";
import { useConversation } from "../use-conversation.ts";
import type { Rehearsal, Take } from "./use-rehearsal.ts";

const LUCKS: readonly Luck[] = ["random", "never", "always"];

export function Stage({ rehearsal }: { rehearsal: Rehearsal }): VNode {
  const { take, conditions, replay } = rehearsal;
  if (!take) return <p class="bench-empty">The game starts once the world has no mistakes.</p>;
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
          onClick={() => take.client.send({ kind: "undo" })}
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
        {take.note && <p class={`bench-note ${take.stop ? "bad" : ""}`}>{take.note}</p>}
      </div>
      <div class="bench-game">
        <Game key={take.number} take={take} onQuit={restart} />
      </div>
    </>
  );
}

function Game({ take: { client }, onQuit }: { take: Take; onQuit(): void }): VNode {
  const conversation = useConversation(client, ({ save }) => (save ? exportSave(save) : onQuit()));
  return <Play conversation={conversation} />;
}
