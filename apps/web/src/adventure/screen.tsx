import type { Adventure } from "@parlor/games/adventure";
import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { go } from "../app/route.ts";
import type { ScreenProps } from "../session/game-ui.ts";
import { useQuery } from "../session/hooks.ts";
import { Play } from "./play/play.tsx";
import { useConversation } from "./play/use-conversation.ts";
import { adopt } from "./workbench/drafts/drafts.ts";
import { linkToDraft } from "./workbench/links.ts";

export function Screen({ client, setHinter, onAnswer }: ScreenProps<Adventure>): VNode {
  const conversation = useConversation(client, onAnswer);
  useLayoutEffect(() => setHinter(conversation.askForHint), [setHinter, conversation]);
  const source = useQuery(client, "ownWorld");
  const imprint = source && (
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
