import { isHost } from "@parlor/server/client";
import type { VNode } from "preact";
import { Notice } from "../ui/page/notice.tsx";
import { Toolbar } from "../ui/page/toolbar.tsx";
import { Chat, useUnread } from "./parts/chat.tsx";
import { HostTools } from "./parts/host-tools.tsx";
import { Invitation } from "./parts/invitation.tsx";
import { KeepGame } from "./parts/keep-game.tsx";
import { NextGame } from "./parts/next-game.tsx";
import { People } from "./parts/people.tsx";
import type { RoomProps } from "./parts/props.ts";
import { Seats } from "./parts/seats.tsx";
import { Section } from "./parts/section.tsx";
import { useTitle } from "./play/signals.ts";

export function Lobby({ company, keeping, notes, onChangeSettings }: RoomProps): VNode {
  const { room } = company;
  useTitle(room, "Lobby");
  useUnread(company, true);
  return (
    <>
      <Toolbar game={room.game} />
      <Notice notice={null} onClose={() => null}>
        {notes}
      </Notice>
      <main class="lobby">
        <div class="stack">
          <Section title="Take a seat">
            <Seats company={company} />
            <NextGame company={company} onChangeSettings={onChangeSettings} />
          </Section>
          <Section title="Invite people">
            <Invitation room={room} />
          </Section>
        </div>
        <div class="stack">
          {room.hasFinishedGame && (
            <Section title="The last game">
              <div class="row">
                <KeepGame keeping={keeping} />
              </div>
            </Section>
          )}
          <Section title="Who is here">
            <People company={company} />
          </Section>
          {room.settings.hasChat && (
            <Section title="Chat">
              <Chat company={company} />
            </Section>
          )}
          {isHost(room) && (
            <Section title="Host's tools">
              <HostTools company={company} />
            </Section>
          )}
        </div>
      </main>
    </>
  );
}
