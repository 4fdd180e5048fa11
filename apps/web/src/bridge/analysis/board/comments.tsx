import { commentsOf } from "@parlor/games/bridge/frontend";
import type { BoardRecord } from "@parlor/parsers/bridge";
import type { VNode } from "preact";
import { SuitText } from "../../parts/suit.tsx";

/** Older files draw the hands with spaces. */
const isDrawn = (comment: string): boolean => /\n {4}/.test(comment);

export function Comments({ record }: { record: BoardRecord }): VNode | null {
  const comments = commentsOf(record);
  if (comments.length === 0) return null;
  return (
    <section class="panel stack">
      <h3>Comments</h3>
      {comments.map((comment, place) => (
        <p key={place} class={`quoted ${isDrawn(comment) ? "drawn" : ""}`}>
          <SuitText text={comment} />
        </p>
      ))}
    </section>
  );
}
