import type { Passage } from "@parlor/games";
import type { VNode } from "preact";
import { Icon } from "./icon.tsx";

/** A hint, a refusal or a warning. The region is always there, so that screen readers watch it. */
export const Notice = ({ notice, onClose }: { notice: Passage | null; onClose(): void }): VNode => (
  <div class="notices screen-only" role="status">
    {notice && (
      <div class={`notice panel ${notice.tone}`}>
        <p>{notice.text}</p>
        <button type="button" class="tool" aria-label="Dismiss" onClick={onClose}>
          <Icon name="close" />
        </button>
      </div>
    )}
  </div>
);
