import type { Person, RoomState } from "./state.ts";

export const ONLY_THE_HOST = "Only the host can do that.";

export const nameOfSeat = ({ box }: RoomState, seat: string): string =>
  box.online?.seats?.find((one) => one.seat === seat)?.name ?? "Player";

/** Why this person may not sit there now, if they may not. */
export function refusalToSit(
  state: RoomState,
  person: Pick<Person, "seatSeen">,
  seat: string,
): string | null {
  const holder = state.holderOf(seat);
  if (!state.openSeats.includes(seat)) return "That seat is not one for a person in this game.";
  if (holder) return `${holder.name} has that seat.`;
  if (state.standIns.has(seat)) return "A robot has that seat. The host can give it back.";
  if (state.phase === "playing" && (person.seatSeen ?? seat) !== seat)
    return "You have seen another seat's cards, so you can change seats only between games.";
  return null;
}

/** Why this person may not give a seat to a robot, or take it back from one, if they may not. */
export function refusalToSwitch(
  state: RoomState,
  person: Person,
  seat: string,
  isPresent: (person: Person) => boolean,
): string | null {
  const holder = state.holderOf(seat);
  if (!state.openSeats.includes(seat)) return "That seat is a robot's until the next game.";
  if (!state.box.online?.seats) return "This game has no robot to take a seat.";
  if (holder === person && state.game) return null;
  // With the host away, the players would otherwise wait for good for someone who has gone.
  const isHostHere = [...state.people.values()].some((one) => one.isHost && isPresent(one));
  const actsForHost = state.phase === "playing" && person.seat !== null && !isHostHere;
  if (!person.isHost && !actsForHost) return ONLY_THE_HOST;
  if (state.standIns.has(seat) || !holder) return null;
  return state.game && !isPresent(holder) ? null : `${holder.name} is in that seat.`;
}
