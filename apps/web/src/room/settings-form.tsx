import type { Vocabulary } from "@parlor/core";
import { type Passage, say } from "@parlor/games";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Company } from "../session/company.ts";
import { FormPurpose } from "../session/form-purpose.ts";
import type { GameUi } from "../session/game-ui.ts";
import { Notice } from "../ui/page/notice.tsx";
import { Tool, Toolbar } from "../ui/page/toolbar.tsx";
import { optionsOf, rememberOptions } from "./known-rooms.ts";

interface SettingsFormProps<T extends Vocabulary> {
  readonly ui: GameUi<T>;
  readonly company: Company;
  readonly notes: VNode;
  onDone(): void;
}

/** The game's usual form, for a room that is open already. */
export function SettingsForm<T extends Vocabulary>(props: SettingsFormProps<T>): VNode {
  const { ui, company, notes, onDone } = props;
  const { id, game } = company.room;
  const [last] = useState(() => {
    const options = ui.box.shapes.options(optionsOf(id));
    return options.ok ? { options: options.value, seed: "" } : null;
  });
  const [notice, setNotice] = useState<Passage | null>(null);

  async function reopen(options: T["options"]): Promise<void> {
    const reply = await company.act({ kind: "reopen", options });
    if (!reply.ok) return setNotice(say(reply.error.message, "bad"));
    rememberOptions(id, options);
    onDone();
  }

  return (
    <FormPurpose.Provider value={{ kind: "sameRoom" }}>
      <Toolbar game={game}>
        <Tool icon="close" label="Cancel" onUse={onDone} />
      </Toolbar>
      <Notice notice={notice} onClose={() => setNotice(null)}>
        {notes}
      </Notice>
      <ui.Setup last={last} onStart={reopen} />
    </FormPurpose.Provider>
  );
}
