import type { Adventure } from "@parlor/games/adventure";
import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { ScreenProps } from "../shell/front.ts";
import { Play } from "./play.tsx";
import { useConversation } from "./use-conversation.ts";

export function Screen({ table, beats, setHinter, onReply }: ScreenProps<Adventure>): VNode {
  const conversation = useConversation(table, beats, onReply);
  useLayoutEffect(() => setHinter(() => conversation.send("/hint")), [setHinter, conversation]);
  return (
    <main class="adventure adventure-screen">
      <Play conversation={conversation} />
    </main>
  );
}
