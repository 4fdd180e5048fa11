import type { RoomView } from "@parlor/server/client";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { Button } from "../../ui/controls/button.tsx";
import { useActing } from "../hooks.ts";
import { optionsOf } from "../known-rooms.ts";
import { isHost, yourSeat } from "../people.ts";
import { ConfirmedButton } from "./confirm.tsx";
import type { RoomProps } from "./props.ts";
import { Fault } from "./section.tsx";

function whatIsAwaited(room: RoomView): string {
  if (room.startsWhenFull) return "The game starts when the free seats are taken.";
  const host = room.people.find((person) => person.isHost);
  const start = `${host?.name ?? "The host"} will start the game.`;
  return yourSeat(room) ? start : `${start} Without a seat, you will watch.`;
}

/** The host's ways to another game, from wherever the room stands. */
export function NextGame(props: Pick<RoomProps, "company" | "onChangeSettings">): VNode {
  const { company, onChangeSettings } = props;
  const { room } = company;
  const { fault, act } = useActing(company);
  const hasSettings = useMemo(() => JSON.stringify(optionsOf(room.id)) !== "{}", [room.id]);
  if (!isHost(room)) return <p role="status">{whatIsAwaited(room)}</p>;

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
