import { isForOne, isHost } from "@parlor/server/client";
import type { VNode } from "preact";
import { useSwitch } from "../../storage/settings.ts";
import { Checkbox } from "../../ui/controls/checkbox.tsx";
import { HostTools } from "../parts/host-tools.tsx";
import { Invitation } from "../parts/invitation.tsx";
import { KeepGame } from "../parts/keep-game.tsx";
import { NextGame } from "../parts/next-game.tsx";
import { People } from "../parts/people.tsx";
import type { RoomProps } from "../parts/props.ts";
import { Seats } from "../parts/seats.tsx";
import { Section } from "../parts/section.tsx";
import { MUTED } from "./signals.ts";

/** What the lobby shows, while a game is on the screen. */
export function RoomDetails({
  company,
  keeping,
  onChangeSettings,
}: Omit<RoomProps, "notes">): VNode {
  const { room } = company;
  const [isMuted, setMuted] = useSwitch(MUTED);
  return (
    <>
      <Section title="Seats">
        <Seats company={company} />
        {!isForOne(room) && (
          <Checkbox
            label="Chime when it is my turn"
            isOn={!isMuted}
            onChange={(isOn) => setMuted(!isOn)}
          />
        )}
      </Section>
      <Section title="Who is here">
        <People company={company} />
      </Section>
      {room.hasFinishedGame && (
        <Section title={room.phase === "over" ? "This game" : "The last game"}>
          <div class="row">
            <KeepGame keeping={keeping} />
          </div>
        </Section>
      )}
      {isHost(room) && (
        <Section title="Host's tools">
          <NextGame company={company} onChangeSettings={onChangeSettings} />
          <HostTools company={company} />
        </Section>
      )}
      <Section title="Invite people">
        <Invitation room={room} />
      </Section>
    </>
  );
}
