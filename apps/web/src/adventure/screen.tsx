import { type Adventure, BUNDLED } from "@parlor/games/adventure";
import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { ScreenProps } from "../shell/front.ts";
import { go } from "../shell/route.ts";
import { Play } from "./play.tsx";
import { useConversation } from "./use-conversation.ts";
import { adopt } from "./workbench/drafts.ts";
import { linkToDraft } from "./workbench/links.ts";

export function Screen({ table, beats, setHinter, onReply }: ScreenProps<Adventure>): VNode {
  const conversation = useConversation(table, beats, onReply);
  useLayoutEffect(() => setHinter(() => conversation.send("/hint")), [setHinter, conversation]);
  const { format, source } = table.playthrough.options;
  const isHomeMade = format === "yaml" && !BUNDLED.some((world) => world.source === source);
  const imprint = isHomeMade && (
    <button
      type="button"
      class="chip screen-only"
      onClick={() => go(linkToDraft(adopt(source).id))}
    >
      Open in the workbench
    </button>
  );
  return (
    <main class="adventure adventure-screen">
      <Play conversation={conversation} imprint={imprint} />
    </main>
  );
}
