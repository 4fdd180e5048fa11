import type { Vocabulary } from "@parlor/core";
import type { RoomClient, RoomView, Visit } from "@parlor/server/client";
import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { type Company, CompanyContext } from "../session/company.ts";
import type { GameUi } from "../session/game-ui.ts";
import { Lobby } from "./lobby.tsx";
import { ConnectionNotes } from "./parts/connection-notes.tsx";
import { useKeeping } from "./parts/keep-game.tsx";
import { RoomGame } from "./play/room-game.tsx";
import { SettingsForm } from "./settings-form.tsx";

interface InsideProps<T extends Vocabulary> {
  readonly ui: GameUi<T>;
  readonly client: RoomClient<T>;
  readonly visit: Visit<T>;
  readonly room: RoomView;
}

/** A room from within: its lobby, its game, or the host's form for the next one. */
export function Inside<T extends Vocabulary>({
  ui,
  client,
  visit,
  room,
}: InsideProps<T>): VNode | null {
  const { status, turn, chat, game } = visit;
  const [isChanging, setChanging] = useState(false);
  const keeping = useKeeping(client, room);
  const company: Company = { room, turn, chat, act: (action) => client.act(action) };
  const notes = <ConnectionNotes status={status} fault={room.fault ?? visit.delay} />;
  const shared = { company, keeping, notes, onChangeSettings: () => setChanging(true) };
  const isInLobby = room.phase === "lobby";
  useLayoutEffect(() => {
    scrollTo(0, 0);
  }, [isInLobby, isChanging]);

  if (isChanging)
    return (
      <SettingsForm ui={ui} company={company} notes={notes} onDone={() => setChanging(false)} />
    );
  if (isInLobby) return <Lobby {...shared} />;
  return (
    game && (
      <CompanyContext.Provider value={company}>
        <RoomGame ui={ui} game={game} isConnected={status.kind === "in"} {...shared} />
      </CompanyContext.Provider>
    )
  );
}
