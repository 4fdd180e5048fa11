import { type ChatLine, MAX_CHAT_LENGTH, personIn } from "@parlor/server/client";
import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Company } from "../../session/company.ts";
import { useActing } from "../hooks.ts";
import { knownRoom, remember } from "../known-rooms.ts";
import { Fault } from "./section.tsx";

/** Within this many pixels of the end, the reader is following the chat. */
const NEAR_END = 40;

/** By room. A half-written line outlasts the start of a game, or a look at the table. */
const drafts = new Map<string, string>();

/** What other people have said since the chat was last in sight. */
export function useUnread({ room, chat }: Company, isInSight: boolean): readonly ChatLine[] {
  const latest = chat.at(-1)?.id ?? 0;
  useLayoutEffect(() => {
    if (isInSight && latest > 0) remember(room, { readUpTo: latest });
  }, [isInSight, latest]);
  if (isInSight || !room.settings.hasChat) return [];
  const readUpTo = knownRoom(room.id)?.readUpTo ?? 0;
  const you = personIn(room, room.you)?.name;
  return chat.filter(({ id, name }) => id > readUpTo && name !== null && name !== you);
}

export const Line = ({ line: { name, text, about } }: { line: ChatLine }): VNode => (
  <p class={name === null ? "soft" : ""}>
    {name !== null && (
      <b>
        <bdi>{name}</bdi>
        {about && `, on ${about.label}`}:{" "}
      </b>
    )}
    <bdi>{text}</bdi>
  </p>
);

export function Chat({ company, takesFocus }: { company: Company; takesFocus?: boolean }): VNode {
  const { chat } = company;
  const { fault, act } = useActing(company);
  const { id } = company.room;
  const [draft, setDraft] = useState(drafts.get(id) ?? "");
  drafts.set(id, draft);
  const log = useRef<HTMLDivElement>(null);
  const field = useRef<HTMLInputElement>(null);
  const isFollowing = useRef(true);

  // A dialog around this is not laid out until a moment later.
  useLayoutEffect(() => {
    queueMicrotask(() => isFollowing.current && log.current?.scrollTo(0, log.current.scrollHeight));
  }, [chat]);
  useLayoutEffect(() => {
    if (takesFocus) queueMicrotask(() => field.current?.focus());
  }, []);

  async function send(event: Event): Promise<void> {
    event.preventDefault();
    const text = draft.trim();
    if (!text) return;
    setDraft("");
    isFollowing.current = true;
    if (!(await act({ kind: "chat", text }))) setDraft((typed) => typed || text);
  }

  return (
    <div class="room-chat">
      <div
        ref={log}
        role="log"
        aria-label="Messages"
        tabIndex={chat.length > 0 ? 0 : undefined}
        onScroll={({ currentTarget: { scrollHeight, scrollTop, clientHeight } }) => {
          isFollowing.current = scrollHeight - scrollTop - clientHeight < NEAR_END;
        }}
      >
        {chat.length === 0 && (
          <p class="soft">Everyone in the room can read what you write here.</p>
        )}
        {chat.map((line) => (
          <Line key={line.id} line={line} />
        ))}
      </div>
      <Fault text={fault} />
      <form class="bar" onSubmit={send}>
        <input
          ref={field}
          class="field"
          aria-label="Message"
          value={draft}
          maxLength={MAX_CHAT_LENGTH}
          autocomplete="off"
          enterkeyhint="send"
          onInput={({ currentTarget }) => setDraft(currentTarget.value)}
        />
        <button type="submit" class="button">
          Send
        </button>
      </form>
    </div>
  );
}
