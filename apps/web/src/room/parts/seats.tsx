import type { RoomView, SeatView } from "@parlor/server/client";
import { isForOne, personIn, SEED_IS_CHOSEN, yourSeat } from "@parlor/server/client";
import type { VNode } from "preact";
import type { Company } from "../../session/company.ts";
import { useActing } from "../hooks.ts";
import { Fault } from "./section.tsx";

function Holder({ room, seat }: { room: RoomView; seat: SeatView }): VNode {
  const person = personIn(room, seat.person);
  if (person) {
    return (
      <span>
        <bdi>{person.name}</bdi>
        {person.id === room.you && " (you)"}
        {!person.isPresent && " (away)"}
        {seat.isRobot && ", played by a robot"}
      </span>
    );
  }
  if (seat.isRobot) return <span>Robot</span>;
  const isFilled = room.phase === "lobby" && !isForOne(room) && !room.startsWhenFull;
  return <span class="soft">{isFilled ? "Free. A robot plays if nobody sits." : "Free"}</span>;
}

export function Seats({ company }: { company: Company }): VNode {
  const { room } = company;
  const { fault, act } = useActing(company);

  function buttonsFor({ seat, name, person, isRobot, canSit, canSwitch }: SeatView): VNode {
    const offer = (label: string, kind: string, use: () => void): VNode => (
      <button type="button" class={`button ${kind}`} aria-label={`${label}: ${name}`} onClick={use}>
        {label}
      </button>
    );
    const isSeated = yourSeat(room) !== undefined;
    const release = person === null ? "Free the seat" : "Stop robot";
    return (
      <div class="room-buttons">
        {canSwitch &&
          offer(isRobot ? release : "Robot", "", () =>
            act({ kind: "robot", seat, isOn: !isRobot }),
          )}
        {canSit && offer("Sit", isSeated ? "" : "primary", () => act({ kind: "sit", seat }))}
        {person === room.you && offer("Stand", "", () => act({ kind: "sit", seat: null }))}
      </div>
    );
  }

  return (
    <>
      {room.description && <p class="room-description">{room.description}</p>}
      <ul class="room-list" aria-label="Seats">
        {room.seats.map((seat) => (
          <li key={seat.seat} class={seat.person === room.you ? "yours" : ""}>
            <div class="room-entry">
              <strong>{seat.name}</strong>
              <Holder room={room} seat={seat} />
            </div>
            {buttonsFor(seat)}
          </li>
        ))}
      </ul>
      <Fault text={fault} />
      {room.isSeedChosen && (
        <p>
          <b>{SEED_IS_CHOSEN}</b>
        </p>
      )}
    </>
  );
}
