import type { ChatLine } from "@parlor/server/client";
import { yourSeat } from "@parlor/server/client";
import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Company } from "../../session/company.ts";
import { ActionMessage } from "../../ui/page/action-message.tsx";
import { Note } from "../../ui/page/notice.tsx";
import { useActing } from "../hooks.ts";
import type { RoomProps } from "../parts/props.ts";

/** The room's news since this person asked to undo, until the turn passes. */
function useRefusalOfUndo({ room, chat, turn }: Company): ChatLine | undefined {
  const asked = useRef<{ readonly after: number; readonly turn: string | null } | null>(null);
  if (room.undo?.by === room.you) asked.current = { after: chat.at(-1)?.id ?? 0, turn };
  else if (room.undo || asked.current?.turn !== turn) asked.current = null;
  const after = asked.current?.after ?? Number.POSITIVE_INFINITY;
  return chat.find(({ id, name }) => name === null && id > after);
}

/** What has happened in the room that this person may want to act on. It starts afresh with each game. */
export function RoomNotes(
  props: Pick<RoomProps, "company" | "keeping"> & { isRematch: boolean },
): VNode {
  const { company, keeping, isRematch } = props;
  const { room } = company;
  const { fault, act } = useActing(company);
  const [dismissed, setDismissed] = useState<readonly string[]>([]);
  const refusal = useRefusalOfUndo(company);
  const own = yourSeat(room);
  const free = !own && room.phase === "playing" && room.seats.find(({ canSit }) => canSit);

  const note = (key: string, content: VNode): VNode | null =>
    dismissed.includes(key) ? null : (
      <Note tone="aside" onClose={() => setDismissed([...dismissed, key])}>
        {content}
      </Note>
    );

  return (
    <>
      {refusal && note(`refusal ${refusal.id}`, <p>{refusal.text}</p>)}
      {own?.isRobot &&
        room.phase === "playing" &&
        note(
          "robot",
          <ActionMessage
            text={fault ?? "A robot is playing for you."}
            label="Take over"
            onTake={() => act({ kind: "robot", seat: own.seat, isOn: false })}
          />,
        )}
      {free &&
        note(
          `free ${free.seat}`,
          <ActionMessage
            text={fault ?? `You are watching, and a seat is free: ${free.name}.`}
            label="Take the seat"
            onTake={() => act({ kind: "sit", seat: free.seat })}
          />,
        )}
      {isRematch &&
        !keeping.isKept &&
        note(
          "rematch",
          <ActionMessage
            text={keeping.fault ?? "A rematch has begun."}
            label="Keep the last game"
            onTake={keeping.keep}
          />,
        )}
    </>
  );
}
