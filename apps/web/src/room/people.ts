import type { PersonView, RoomView, SeatView } from "@parlor/server/client";

export const personIn = ({ people }: RoomView, id: number | null): PersonView | undefined =>
  people.find((person) => person.id === id);

export const isHost = (room: RoomView): boolean => personIn(room, room.you)?.isHost ?? false;

export const yourSeat = ({ seats, you }: RoomView): SeatView | undefined =>
  seats.find(({ person }) => person === you);

/** A game for one has no robots, and no hands to hide. */
export const isForOne = ({ seats }: RoomView): boolean => seats.length === 1;
