import type { Passage } from "@parlor/games";
import type { ComponentChildren, VNode } from "preact";
import { Icon } from "../controls/icon.tsx";

interface NoticeProps {
  readonly notice: Passage | null;
  /** Notes that outlast it. */
  readonly children?: ComponentChildren;
  onClose(): void;
}

/** A hint, a refusal or a warning. The region is always there, so that screen readers watch it. */
export const Notice = ({ notice, children, onClose }: NoticeProps): VNode => (
  <div class="notices screen-only" role="status">
    {children}
    {notice && (
      <Note tone={notice.tone} onClose={onClose}>
        <div class="notice-text" tabIndex={notice.text.includes("\n") ? 0 : undefined}>
          {notice.text.split("\n").map((paragraph, at) => (
            <p key={at}>{paragraph}</p>
          ))}
        </div>
      </Note>
    )}
  </div>
);

interface NoteProps {
  readonly tone: Passage["tone"];
  readonly children: ComponentChildren;
  onClose?(): void;
}

export const Note = ({ tone, children, onClose }: NoteProps): VNode => (
  <div class={`notice bar panel ${tone}`}>
    {children}
    {onClose && (
      <button type="button" class="tool" aria-label="Dismiss" onClick={onClose}>
        <Icon name="close" />
      </button>
    )}
  </div>
);
