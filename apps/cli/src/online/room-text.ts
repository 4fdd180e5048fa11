// A room in words: how it stands, and what has changed.
import type { Vocabulary } from "@parlor/core";
import { type Passage, say } from "@parlor/games";
import {
  type ChatLine,
  describeStart,
  HOST_MAY_REMATCH,
  isForOne,
  isHost,
  notesOn,
  type PersonView,
  personIn,
  type RoomView,
  type Settings,
  seatOf,
  type Visit,
} from "@parlor/server/client";

const aside = (text: string): Passage => say(text, "aside");

export const describeExpiry = (expiresAt: number): string =>
  `It is kept until ${new Date(expiresAt).toLocaleString("sv", { dateStyle: "short", timeStyle: "short" })}.`;

/** Each when it is off, and when it is on. */
const SETTINGS: readonly (readonly [keyof Settings, string, string])[] = [
  ["isLocked", "The room is open to newcomers.", "The room is locked."],
  ["hasChat", "The chat is off.", "The chat is on."],
  ["allowsHints", "Hints between people are off.", "Hints are on."],
  ["showsHands", "Spectators see no hidden hand.", "Spectators see every hand."],
];

export const showChat = ({ name, text, about }: ChatLine): Passage =>
  name === null
    ? aside(text)
    : say(`${name}${about ? `, on ${about.label}` : " says"}: ${text}`, "good");

function showPerson(person: PersonView, room: RoomView): string {
  const { name } = person;
  const notes = notesOn(room, person);
  return notes.length > 0 ? `${name} (${notes.join(", ")})` : name;
}

export function describePeople(room: RoomView): string[] {
  const seats = room.seats.map((seat) => {
    const holder = personIn(room, seat.person);
    const person = holder && showPerson(holder, room);
    return `${seat.name}: ${seat.isRobot ? `a robot${person ? `, for ${person}` : ""}` : (person ?? "free")}`;
  });
  const watching = room.people.flatMap((one) => (one.seat ? [] : showPerson(one, room)));
  return watching.length > 0 ? [...seats, `Watching: ${watching.join(", ")}`] : seats;
}

export const describeRoom = (room: RoomView, link: string): Passage[] => [
  ...(room.description ? [say(room.description)] : []),
  ...describePeople(room).map((line) => say(line)),
  say(SETTINGS.map(([name, off, on]) => (room.settings[name] ? on : off)).join(" ")),
  say(`The room's code is ${room.code}. ${describeExpiry(room.expiresAt)}`),
  say(link, "verbatim"),
];

export function describePlace(room: RoomView, person: PersonView): string {
  const seat = seatOf(room, person.id);
  const isYou = person.id === room.you;
  if (seat && !isForOne(room))
    return `${isYou ? "Your" : `${person.name}'s`} seat is ${seat.name}.`;
  return `${isYou ? "You are" : `${person.name} is`} ${seat ? "playing" : "watching"}.`;
}

export function describeUndo({ undo, people, you }: RoomView): string | null {
  if (!undo) return null;
  const names = (ids: readonly number[]): string =>
    people.flatMap(({ id, name }) => (ids.includes(id) ? name : [])).join(" and ");
  return undo.awaiting.includes(you)
    ? `${names([undo.by])} asks to undo. Type /yes or /no`
    : `The undo waits for ${names(undo.awaiting)} to agree.`;
}

/** What has to happen before there is a game to play. */
export function describeNextStep(room: RoomView): string | null {
  if (room.phase === "playing") return null;
  if (room.phase === "over")
    return isHost(room) ? "For another game, type /rematch" : HOST_MAY_REMATCH;
  if (room.startsWhenFull || !isHost(room)) return describeStart(room);
  return `To start, ${isForOne(room) ? "" : "with robots in the free seats, "}type /start`;
}

export function describeAbsence({ status, delay }: Visit<Vocabulary>): string | null {
  if (status.kind !== "connecting") return delay;
  return `${status.reason ?? "The server is away."} Your seat is kept. Reconnecting…`;
}

function newsOfPerson(person: PersonView, before: RoomView, after: RoomView): string[] {
  const was = before.people.find(({ id }) => id === person.id);
  if (was && was.seat !== person.seat) return [describePlace(after, person)];
  if (Boolean(was?.isPresent) === person.isPresent) return [];
  const seat = !isForOne(after) && seatOf(after, person.id);
  return [
    `${person.name}${seat ? ` (${seat.name})` : ""} is ${person.isPresent ? "here" : "away"}.`,
  ];
}

function newsOfRoom(before: RoomView, after: RoomView): (string | null)[] {
  const gone = before.people.filter(({ id }) => !after.people.some((one) => one.id === id));
  const isSamePhase = before.phase === after.phase;
  const switched = after.seats.filter(
    ({ isRobot }, at) => isSamePhase && isRobot !== before.seats[at]?.isRobot,
  );
  const phases = {
    lobby: "The room is back in its lobby.",
    playing: "The game has begun.",
    over: null,
  };
  return [
    ...after.people.flatMap((person) => newsOfPerson(person, before, after)),
    ...gone.map(({ name }) => `${name} has been removed.`),
    ...switched.map(
      ({ name, isRobot }) => `A robot ${isRobot ? "plays" : "no longer plays"} ${name}.`,
    ),
    ...SETTINGS.map(([name, off, on]) =>
      before.settings[name] === after.settings[name] ? null : after.settings[name] ? on : off,
    ),
    after.phase === "lobby" && after.description !== before.description ? after.description : null,
    ...(isSamePhase ? [] : [phases[after.phase], describeNextStep(after)]),
    after.undo?.by === after.you || describeUndo(before) === describeUndo(after)
      ? null
      : describeUndo(after),
    after.fault === before.fault ? null : after.fault,
  ];
}

export function newsBetween(before: Visit<Vocabulary>, after: Visit<Vocabulary>): Passage[] {
  const heard = before.chat.at(-1)?.id ?? 0;
  const isChanged = before.room !== after.room;
  const news = isChanged && before.room && after.room ? newsOfRoom(before.room, after.room) : [];
  return [
    ...news.flatMap((text) => (text ? aside(text) : [])),
    ...after.chat.filter(({ id }) => id > heard).map(showChat),
  ];
}
