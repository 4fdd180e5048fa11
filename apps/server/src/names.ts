import type { Names } from "@parlor/games/frontend";
import type { RoomView } from "./protocol.ts";

/** Who plays each seat. */
export const namesIn = ({ seats, people }: RoomView): Names =>
  Object.fromEntries(
    seats.map(({ seat, person, isRobot }) => [
      seat,
      isRobot ? null : people.find(({ id }) => id === person)?.name,
    ]),
  );
