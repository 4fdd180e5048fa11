import type { Subject } from "@parlor/games";
import { MAX_CHAT_LENGTH } from "@parlor/server/client";
import type { VNode } from "preact";
import { useContext, useId, useState } from "preact/hooks";
import { CompanyContext } from "../../session/company.ts";
import { Select } from "../../ui/controls/select.tsx";
import { Dialog } from "../../ui/page/dialog.tsx";

interface AlertProps {
  /** The player's own, earliest first. */
  readonly calls: readonly Subject[];
  onClose(): void;
}

/** Adds a player's words to a call of their own. */
export function AlertDialog({ calls, onClose }: AlertProps): VNode {
  const company = useContext(CompanyContext);
  const [about, setAbout] = useState(calls.at(-1)?.id ?? "");
  const [text, setText] = useState("");
  const [refusal, setRefusal] = useState<string | null>(null);
  const form = useId();

  async function send(event: Event): Promise<void> {
    event.preventDefault();
    const reply = await company?.act({ kind: "remark", about, text });
    if (reply?.ok === false) setRefusal(reply.error.message);
    else onClose();
  }

  const confirm = (
    <button type="submit" form={form} class="button primary">
      Tell the opponents
    </button>
  );
  return (
    <Dialog title="Alert" closeLabel="Cancel" actions={confirm} onClose={onClose}>
      <form id={form} class="stack" onSubmit={send}>
        <label class="row">
          Call
          <Select
            among={calls.map(({ id }) => id)}
            value={about}
            show={(id) => calls.find((call) => call.id === id)?.label ?? id}
            onChoose={setAbout}
          />
        </label>
        <label class="stack">
          What it means
          <input
            class="field"
            required
            autofocus
            autocomplete="off"
            maxLength={MAX_CHAT_LENGTH}
            value={text}
            onInput={({ currentTarget }) => setText(currentTarget.value)}
          />
        </label>
        <p class={refusal ? "fault" : "soft"} role="status">
          {refusal ??
            "The opponents see your words beside the call's meaning. Your partner does not, and robots do not read them."}
        </p>
      </form>
    </Dialog>
  );
}
