import type { PersonView, RoomView } from "@parlor/server/client";
import { isForOne, isHost, notesOn, seatOf } from "@parlor/server/client";
import type { VNode } from "preact";
import type { Company } from "../../session/company.ts";
import { useActing } from "../hooks.ts";
import { ConfirmedButton } from "./confirm.tsx";
import { Fault } from "./section.tsx";

function describe(room: RoomView, person: PersonView): string {
  const place = seatOf(room, person.id)?.name ?? (room.phase === "lobby" ? "No seat" : "Watching");
  return [place, ...notesOn(room, person)].join(" · ");
}

export function People({ company }: { company: Company }): VNode {
  const { room } = company;
  const { allowsHints, showsHands } = room.settings;
  const { fault, act } = useActing(company);
  return (
    <>
      <ul class="room-list" aria-label="People">
        {room.people.map((person) => (
          <li key={person.id}>
            <span class={`presence ${person.isPresent ? "" : "away"}`} />
            <div class="room-entry">
              <strong>
                <bdi>{person.name}</bdi>
              </strong>
              <span class="soft">{describe(room, person)}</span>
            </div>
            {isHost(room) && !person.isHost && (
              <ConfirmedButton
                label="Remove"
                name={`Remove ${person.name}`}
                question={`Remove ${person.name}?`}
                onUse={() => act({ kind: "remove", person: person.id })}
              >
                They leave the room and their seat. Lock the room as well, or they could come back
                from another browser.
              </ConfirmedButton>
            )}
          </li>
        ))}
      </ul>
      <Fault text={fault} />
      {!isForOne(room) && !isHost(room) && (
        <p class="soft">
          Hints are {allowsHints ? "allowed" : "off between people"}. Spectators see{" "}
          {showsHands ? "the players' hands" : "no hidden hand"}.
        </p>
      )}
    </>
  );
}
