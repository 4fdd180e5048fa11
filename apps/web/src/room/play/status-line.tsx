import { isForOne, personIn } from "@parlor/server/client";
import type { VNode } from "preact";
import type { Company } from "../../session/company.ts";

interface StatusLineProps {
  readonly company: Company;
  readonly isConnected: boolean;
  readonly isYourTurn: boolean;
  readonly isBehind: boolean;
}

function headlineOf({
  company: { room, turn },
  isConnected,
  isYourTurn,
  isBehind,
}: StatusLineProps): string {
  if (!isConnected) return "Reconnecting…";
  if (room.undo) {
    const names = room.undo.awaiting.map((id) => personIn(room, id)?.name).join(", ");
    return `Undo: waiting for ${names}`;
  }
  if (isYourTurn) return isForOne(room) ? "You are playing" : "Your turn";
  if (room.phase === "over" && !isBehind) return "Game over";
  const seat = room.seats.find((one) => one.seat === turn);
  if (!seat || isBehind) return "Playing…";
  if (seat.isRobot) return "A robot's turn";
  const person = personIn(room, seat.person);
  if (!person) return `${seat.name}'s seat is free`;
  if (!person.isPresent) return `Waiting for ${person.name}`;
  return isForOne(room) ? `${person.name} is playing` : `${person.name}'s turn`;
}

/** Whose turn it is, and who else is here. */
export function StatusLine(props: StatusLineProps): VNode {
  const { people, you } = props.company.room;
  const others = people.filter(({ id }) => id !== you);
  const players = others.filter(({ seat }) => seat !== null);
  const watching = people.filter(({ seat, isPresent }) => seat === null && isPresent).length;
  return (
    <p class="room-status">
      <strong class={props.isYourTurn && props.isConnected ? "yours" : ""}>
        {headlineOf(props)}
      </strong>
      {props.isConnected && (
        <span>
          {players.map(({ id, name, isPresent }) => (
            <span key={id}>
              <span class={`presence ${isPresent ? "" : "away"}`} /> <bdi>{name}</bdi>
              {!isPresent && " (away)"}{" "}
            </span>
          ))}
          {watching > 0 && <span>{watching} watching</span>}
        </span>
      )}
    </p>
  );
}
