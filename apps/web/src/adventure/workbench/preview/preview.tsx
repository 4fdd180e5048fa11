import type { Luck } from "@parlor/games/adventure/frontend";
import type { VNode } from "preact";
import { freshSeed } from "../../../session/rooms.ts";
import { exportSave } from "../../../storage/save-files.ts";
import { Chip } from "../../../ui/controls/button.tsx";
import { Select } from "../../../ui/controls/select.tsx";
import { Play } from "../../play/play.tsx";
import { useConversation } from "../../play/use-conversation.ts";
import type { PreviewState, Run } from "./use-preview.ts";

const LUCKS: readonly Luck[] = ["random", "never", "always"];

export function Preview({ preview }: { preview: PreviewState }): VNode {
  const { run, conditions, replay } = preview;
  if (!run) return <p class="bench-empty">The game starts once the world has no mistakes.</p>;
  const restart = (): void => replay({ ...conditions, seed: freshSeed() }, []);
  const chooseLuck = (chance: Luck): void => replay({ ...conditions, chance });
  return (
    <>
      <div class="bench-bar bar">
        <span data-repeats>
          <Chip label="Take back" onUse={() => run.client.send({ kind: "undo" })} />
        </span>
        <Chip label="Restart" onUse={restart} />
        <label>
          Chance{" "}
          <Select class="chip" among={LUCKS} value={conditions.chance} onChoose={chooseLuck} />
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
