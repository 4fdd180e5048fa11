import type { Adventure } from "@parlor/games/adventure";
import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { useQuery } from "../session/hooks.ts";
import type { ScreenProps } from "../shell/front.ts";
import { go } from "../shell/route.ts";
import { Play } from "./play.tsx";
import { useConversation } from "./use-conversation.ts";
import { adopt } from "./workbench/drafts.ts";
import { linkToDraft } from "./workbench/links.ts";

export function Screen({ client, setHinter, onAnswer }: ScreenProps<Adventure>): VNode {
  const conversation = useConversation(client, onAnswer);
  useLayoutEffect(() => setHinter(() => conversation.send("/hint")), [setHinter, conversation]);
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
