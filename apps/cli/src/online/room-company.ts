import type { Vocabulary } from "@parlor/core";
import { type Passage, say } from "@parlor/games";
import type { Others } from "@parlor/games/frontend";
import {
  isForOne,
  isTurnAmongOthers,
  namesIn,
  personIn,
  type RoomClient,
  type RoomView,
  type Visit,
  yourSeat,
} from "@parlor/server/client";
import { Failure } from "../failure.ts";
import type { Company } from "../session/company.ts";
import { clip, firstThatFits, padEnd, widthOf } from "../terminal/columns.ts";
import { warn } from "../terminal/output.ts";
import { type Page, paint } from "../terminal/page.ts";
import { printable } from "../terminal/printable.ts";
import {
  describeAbsence,
  describeNextStep,
  describeUndo,
  newsBetween,
  showChat,
} from "./room-text.ts";

const BELL = "\x07";
const COMMANDS = "/say · /room";
const SHORT_NAME = 8;
/** News of the room soon goes stale. What a person said stays until there is more. */
const NEWS_MS = 10_000;

/** Whether other people are waiting for this one. */
function isWanted({ room, turn }: Visit<Vocabulary>): boolean {
  if (!room) return false;
  const players = room.seats.filter(({ isRobot }) => !isRobot);
  const isOnTurn = isTurnAmongOthers(room, turn);
  return (isOnTurn && players.length > 1) || Boolean(room.undo?.awaiting.includes(room.you));
}

/** `N Ada · >S Bo (away) · 1 watching`, where `>` is the turn. */
function peopleBar(room: RoomView, turn: string | null, longestName: number): string {
  const seats = room.seats.flatMap((seat) => {
    const holder = personIn(room, seat.person);
    if (seat.isRobot && !holder) return [];
    const name = holder?.id === room.you ? "you" : clip(holder?.name ?? "free", longestName);
    const note = seat.isRobot ? " (robot)" : holder?.isPresent === false ? " (away)" : "";
    return `${seat.seat === turn ? ">" : ""}${seat.seat}: ${name}${note}`;
  });
  const watching = room.people.filter(({ seat, isPresent }) => !seat && isPresent).length;
  return printable([...seats, ...(watching > 0 ? [`${watching} watching`] : [])].join(" · "));
}

/** Follows a room for the loops. A script hears of the connection on standard error. */
export class RoomCompany implements Company {
  readonly closed: Promise<never>;
  /** Once this is set, the room's closing is no failure. */
  isLeaving = false;
  readonly #client: RoomClient;
  readonly #listeners = new Set<(news: readonly Passage[]) => void>();
  #latest: Passage | undefined;
  #timer: NodeJS.Timeout | undefined;

  constructor(client: RoomClient, isScripted: boolean) {
    this.#client = client;
    this.#latest = client.visit.chat.map(showChat).at(-1);
    this.closed = new Promise((_, reject) => {
      void client
        .until(() => false)
        .then(({ status }) => {
          if (status.kind === "out" && !this.isLeaving) reject(new Failure(status.refusal.message));
        });
    });
    this.closed.catch(() => {});
    let before = client.visit;
    client.subscribe((after) => {
      const hasReturned = before.status.kind === "connecting" && after.status.kind === "in";
      const absence =
        describeAbsence(after) === describeAbsence(before) ? null : describeAbsence(after);
      const connection = hasReturned ? "Connected again." : absence;
      if (connection && isScripted) warn(connection);
      if (!isScripted && process.stdout.isTTY && isWanted(after) && !isWanted(before))
        process.stdout.write(BELL);
      const news = newsBetween(before, after);
      before = after;
      this.announce(connection && !isScripted ? [say(connection, "aside"), ...news] : news);
    });
  }

  announce(news: readonly Passage[]): void {
    // The wish to undo has a place on the bar only for as long as it stands.
    const undo = this.#client.visit.room && describeUndo(this.#client.visit.room);
    const latest = news.findLast(({ text }) => text !== undo);
    if (latest) this.#show(latest);
    for (const listener of this.#listeners) listener(news);
  }

  #show(news: Passage): void {
    this.#latest = news;
    clearTimeout(this.#timer);
    if (news.tone !== "aside") return;
    this.#timer = setTimeout(() => {
      this.#latest = undefined;
      this.announce([]);
    }, NEWS_MS).unref();
  }

  subscribe(listener: (news: readonly Passage[]) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  others(): Others {
    const { room, turn, chat } = this.#client.visit;
    return { names: room ? namesIn(room) : {}, turn, chat };
  }

  describeWait(): string | null {
    const { room, turn } = this.#client.visit;
    if (!room || room.phase === "lobby") return room && describeNextStep(room);
    const seat = room.seats.find((one) => one.seat === turn && !one.isRobot);
    if (!seat || seat.seat === yourSeat(room)?.seat) return null;
    const holder = personIn(room, seat.person);
    if (isForOne(room) && holder?.isPresent) return null;
    return `Waiting for ${holder?.name ?? `someone to play ${seat.name}`}${holder?.isPresent === false ? ", who is away" : ""}…`;
  }

  bars(page: Page): string[] {
    const { visit } = this.#client;
    const { room, turn } = visit;
    if (!room) return [];
    const { width, colours } = page;
    const [long = "", short = ""] = [width, SHORT_NAME].map((most) => peopleBar(room, turn, most));
    const left = width - COMMANDS.length;
    const people =
      widthOf(long) < left ? padEnd(long, left) + COMMANDS : firstThatFits([long, short], width);
    const urgent = describeAbsence(visit) ?? room.fault ?? describeUndo(room);
    const news = urgent ? say(urgent, "bad") : this.#latest;
    const isCut = news && widthOf(news.text) > width;
    const text =
      news && (isCut && !urgent ? `${clip(news.text, width - 6)} /chat` : clip(news.text, width));
    return [
      colours.inverse(padEnd(clip(people, width), width)),
      ...(news && text ? paint({ ...news, text }, page).slice(0, 1) : []),
    ];
  }
}
