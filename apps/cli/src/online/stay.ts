import { type Passage, say } from "@parlor/games";
import {
  personIn,
  type RoomClient,
  type RoomView,
  SEED_IS_CHOSEN,
  yourSeat,
} from "@parlor/server/client";
import type { PlayerFlags } from "../commands/flags.ts";
import { Failure } from "../failure.ts";
import type { GameUi } from "../session/game-ui.ts";
import { runLoop, savedNote } from "../session/loop.ts";
import { asLines, warn, write } from "../terminal/output.ts";
import { asArgument, printable } from "../terminal/printable.ts";
import { lobby } from "./lobby.ts";
import type { Place } from "./room-commands.ts";
import { RoomCompany } from "./room-company.ts";
import { RoomGame } from "./room-game.ts";
import { RoomSaves } from "./room-saves.ts";
import { describePlace, describeUndo } from "./room-text.ts";

function greetingIn(room: RoomView): Passage {
  const you = personIn(room, room.you);
  const parts = [
    you && describePlace(room, you),
    room.isSeedChosen && SEED_IS_CHOSEN,
    describeUndo(room) ?? "For the commands, type /help or /room",
  ];
  return say(parts.filter(Boolean).join(" "), "aside");
}

function partingNote({ client, company, link }: Place): string[] {
  const { room } = client.visit;
  if (company.isLeaving) return ["", "The room is deleted."];
  const seat = room && yourSeat(room)?.seat;
  if (!seat || room.phase === "over") return [];
  return [
    "",
    "Your seat is kept. To take it again:",
    `  parlor join '${printable(link)}' --seat ${asArgument(seat)}`,
  ];
}

/** From the lobby, through each of the room's games, until this person leaves. */
export async function stay(
  ui: GameUi,
  client: RoomClient,
  link: string,
  flags: PlayerFlags,
): Promise<void> {
  const isScripted = Boolean(flags.json) || !process.stdin.isTTY;
  const company = new RoomCompany(client, isScripted);
  const place = { client, company, link };
  const saving = new RoomSaves(client, flags);

  async function play(): Promise<void> {
    const hasLobby = !isScripted && !client.visit.game;
    if (hasLobby && !(await lobby(place, Boolean(flags.plain)))) return;
    if (!client.visit.game && process.stderr.isTTY && isScripted)
      warn("waiting for the game to start");
    const { game, room, status } = await client.until((visit) => visit.game);
    if (status.kind === "out") throw new Failure(status.refusal.message);
    if (!game || !room) return;
    const session = {
      client: new RoomGame(game, place),
      saving,
      company,
      greeting: greetingIn(room),
    };
    await runLoop(ui, session, flags);
  }

  try {
    await play();
    const failure = await saving.finish();
    if (failure) throw new Failure(`the game was not saved: ${failure}`);
    if (!flags.json) await write(asLines(partingNote(place)));
  } finally {
    client.close();
    if (saving.path !== null && !flags.json) await write(savedNote(saving.path, true));
  }
  const outcome = client.visit.game?.snapshot().scene.outcome;
  const breakdown = outcome && ui.failureIn?.(outcome);
  if (breakdown) throw new Failure(breakdown);
}
