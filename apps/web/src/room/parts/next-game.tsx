import { describeStart, isHost } from "@parlor/server/client";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { Button } from "../../ui/controls/button.tsx";
import { useActing } from "../hooks.ts";
import { optionsOf } from "../known-rooms.ts";
import { ConfirmedButton } from "./confirm.tsx";
import type { RoomProps } from "./props.ts";
import { Fault } from "./section.tsx";

/** The host's ways to another game, from wherever the room stands. */
export function NextGame(props: Pick<RoomProps, "company" | "onChangeSettings">): VNode {
  const { company, onChangeSettings } = props;
  const { room } = company;
  const { fault, act } = useActing(company);
  const hasSettings = useMemo(() => JSON.stringify(optionsOf(room.id)) !== "{}", [room.id]);
  if (!isHost(room)) return <p role="status">{describeStart(room)}</p>;

  const start = (): unknown => act({ kind: "start" });
  const reopen = (): unknown => act({ kind: "reopen" });
  const isOver = room.phase === "over";
  return (
    <>
      {room.phase === "playing" ? (
        <div>
          <ConfirmedButton
            label="End the game"
            question="End this game for everyone?"
            onUse={reopen}
          >
            It cannot be finished or kept. Everyone goes back to the lobby, where seats and settings
            can be changed.
          </ConfirmedButton>
        </div>
      ) : (
        <div class="room-start row">
          <Button label={isOver ? "Rematch" : "Start the game"} isPrimary onUse={start} />
          {isOver && <Button label="Back to the lobby" onUse={reopen} />}
          {hasSettings && <Button label="Change settings" onUse={onChangeSettings} />}
        </div>
      )}
      <Fault text={fault} />
    </>
  );
}
