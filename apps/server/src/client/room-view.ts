// What both front ends ask of a room, and say of it.

import type { PersonView, RoomView, SeatView } from "../protocol.ts";

export const personIn = ({ people }: RoomView, id: number | null): PersonView | undefined =>
  people.find((person) => person.id === id);

export const isHost = (room: RoomView): boolean => personIn(room, room.you)?.isHost ?? false;

export const seatOf = ({ seats }: RoomView, id: number): SeatView | undefined =>
  seats.find(({ person }) => person === id);

export const yourSeat = (room: RoomView): SeatView | undefined => seatOf(room, room.you);

/** A game for one has no robots, and no hands to hide. */
export const isForOne = ({ seats }: RoomView): boolean => seats.length === 1;

/** Whether this person is to move, in a game that has other seats. */
export function isTurnAmongOthers(room: RoomView, turn: string | null): boolean {
  const own = yourSeat(room);
  return own?.seat === turn && !own.isRobot && !isForOne(room);
}

/** What stands beside a person's name. */
export const notesOn = ({ you }: RoomView, person: PersonView): string[] => [
  ...(person.id === you ? ["you"] : []),
  ...(person.isHost ? ["host"] : []),
  ...(person.isPresent ? [] : ["away"]),
];

/** What a lobby waits for, to someone who has no part in starting the game. */
export function describeStart(room: RoomView): string {
  if (room.startsWhenFull) return "Play starts when the free seats are taken.";
  const host = room.people.find((person) => person.isHost);
  const start = `${host?.name ?? "The host"} will start the game.`;
  return yourSeat(room) ? start : `${start} Without a seat, you will watch.`;
}

export const HOST_MAY_REMATCH = "The host can start a rematch.";

export const SEED_IS_CHOSEN = "The host chose the seed, and so could know what is to come.";
