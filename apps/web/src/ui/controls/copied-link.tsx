import "./copied-link.css";
import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";

const OWN_COMPUTER = /^(?:|(?:.+\.)?localhost\.?|127(?:\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;

/** A link in a field, with a button that copies it. */
export function CopiedLink({ label, link }: { label: string; link: string }): VNode {
  const field = useRef<HTMLInputElement>(null);
  const [outcome, setOutcome] = useState("");

  async function copy(): Promise<void> {
    field.current?.select();
    try {
      await navigator.clipboard.writeText(link);
      setOutcome("Copied.");
    } catch {
      setOutcome("The browser would not copy it, so it is selected for you.");
    }
  }

  return (
    <div class="copied-link">
      <label>
        {label}
        <input
          ref={field}
          class="field"
          readOnly
          value={link}
          onFocus={() => field.current?.select()}
        />
      </label>
      <button type="button" class="button primary" aria-label={`Copy: ${label}`} onClick={copy}>
        Copy
      </button>
      {OWN_COMPUTER.test(new URL(link).hostname) && (
        <p>
          <b>This link opens on this computer only.</b> For anyone else, send a file.
        </p>
      )}
      <span class="soft" role="status">
        {outcome}
      </span>
    </div>
  );
}
