import { ok, type Save, type Vocabulary } from "@parlor/core";
import type { Answer } from "@parlor/games/frontend";
import type { Limits } from "../limits.ts";
import type { Action, Entering, Opened, Opening, Reply, RoomAddress } from "../protocol.ts";
import { NO_ROOM, refuse } from "../refusal.ts";
import { admit, decide, HOSTS_ONLY } from "../rooms/actions.ts";
import type { RoomStore } from "../rooms/log.ts";
import { openRoom } from "../rooms/opening.ts";
import { type Asked, answer, finishedGame, query } from "../rooms/requests.ts";
import type { Loaded, Rooms } from "../rooms/rooms.ts";
import type { Person } from "../rooms/state.ts";
import type { Outlet, Visitor } from "../rooms/visitor.ts";
import { hashOf, spellCode } from "../tokens.ts";
import type { Rates } from "./guards.ts";

export interface Services {
  readonly store: RoomStore;
  readonly rooms: Rooms;
  readonly rates: Rates;
  readonly limits: Limits;
  /** Whether a room can be opened with no host link. */
  readonly anyoneMayHost: boolean;
}

const NOT_IN_ROOM: Reply<never> = refuse("You are not in a room.");
/** A room's id is longer than this, and cannot be guessed. */
const LONGEST_CODE = 16;

/** What one connection may ask for. Its messages have had their shapes checked. */
export class Caller {
  readonly #services: Services;
  readonly #address: string;
  readonly #outlet: Outlet;
  #stay: (Loaded & { readonly visitor: Visitor }) | null = null;
  #isEntering = false;
  #isGone = false;

  constructor(services: Services, address: string, outlet: Outlet) {
    this.#services = services;
    this.#address = address;
    this.#outlet = outlet;
  }

  async open(opening: Opening): Promise<Reply<Opened>> {
    const { store, rooms, rates, limits, anyoneMayHost } = this.#services;
    if (!(await store.hasHostKey(hashOf(opening.hostKey ?? "")))) {
      if (!anyoneMayHost)
        return refuse(
          "Opening a room takes this server's host link, which it prints when it starts.",
        );
      if (!(await rates.rooms.allows(this.#address)))
        return refuse("Too many rooms have been opened from here. Try again in an hour.");
    }
    return openRoom(store, opening, { expiresAt: rooms.expiry, mostRooms: limits.rooms });
  }

  /** A guess is counted before it is looked up, or many could be made at once. */
  async find(name: string): Promise<Reply<RoomAddress>> {
    const { store, rates } = this.#services;
    const isCode = name.length <= LONGEST_CODE;
    if (isCode && !((await rates.codes.allows(this.#address)) && (await rates.allCodes.allows(""))))
      return refuse(
        "Too many wrong codes have been tried. Use the room's link, or wait ten minutes.",
      );
    const value = isCode ? spellCode(name) : name.replace(/[^\w-]/g, "");
    const room = await store.findRoom(isCode ? "code" : "id", value, Date.now());
    if (!room) return NO_ROOM;
    if (isCode) await Promise.all([rates.codes.pardon(this.#address), rates.allCodes.pardon("")]);
    return ok({ id: room.id, code: room.code, game: room.game });
  }

  async enter(entering: Entering): Promise<Reply> {
    if (this.#isEntering || this.#stay) return refuse("This connection is in a room already.");
    this.#isEntering = true;
    return this.#enter(entering).finally(() => {
      this.#isEntering = false;
    });
  }

  async act({ id, action }: { id: string; action: Action }): Promise<Reply> {
    const { rooms, rates } = this.#services;
    if (!this.#isInRoom(this.#stay)) return NOT_IN_ROOM;
    const { room, visitor } = this.#stay;
    const { person } = visitor;
    const { state } = room;
    if (action.kind === "delete")
      return person.isHost ? rooms.delete(state.record.id).then(() => ok(null)) : HOSTS_ONLY;
    if ("text" in action && !(await rates.chat.allows(person.hash)))
      return refuse("That is too many messages at once. Wait a few seconds.");
    // A refusal is not tested against the log as an entry is, so it must not come of stale news.
    await room.catchUp().catch(() => null);
    return room.commit(() => {
      if (!state.people.has(person.id)) return NOT_IN_ROOM;
      if (person.done.includes(id)) return ok(null);
      const events = decide(state, person, action, rooms.circumstancesOf(room));
      return events.ok ? ok({ events: events.value, cause: { person: person.id, id } }) : events;
    });
  }

  async request(asked: Asked): Promise<Reply<Answer<Vocabulary>>> {
    if (!this.#isInRoom(this.#stay)) return NOT_IN_ROOM;
    const { room, visitor, robots, think } = this.#stay;
    if (asked.request.kind === "retry") robots.retry();
    return answer(room, visitor, asked, think);
  }

  async query(name: string): Promise<Reply<unknown>> {
    if (!this.#isInRoom(this.#stay)) return NOT_IN_ROOM;
    return query(this.#stay.room, this.#stay.visitor, name, this.#stay.think);
  }

  async keep(): Promise<Reply<Save>> {
    return this.#isInRoom(this.#stay) ? finishedGame(this.#stay.room.state) : NOT_IN_ROOM;
  }

  leave(): void {
    this.#isGone = true;
    this.#stay?.room.release(this.#stay.visitor);
  }

  #isInRoom<Stay extends Loaded & { visitor: Visitor }>(stay: Stay | null): stay is Stay {
    return stay?.room.visitors.has(stay.visitor) ?? false;
  }

  async #enter({ room: id, token, name, hostToken }: Entering): Promise<Reply> {
    const { rooms, limits } = this.#services;
    const loaded = await rooms.load(id);
    if (!loaded) return NO_ROOM;
    const { room } = loaded;
    const { state } = room;
    const hash = hashOf(token);
    const isHost = hostToken !== undefined && hashOf(hostToken) === state.record.setup.hostHash;
    const known = (): Person | undefined =>
      [...state.people.values()].find((one) => one.hash === hash);
    const admitted = await room.commit(() => {
      const events = known() ? ok([]) : admit(state, { name, hash, isHost }, limits.peopleInRoom);
      return events.ok ? ok({ events: events.value }) : events;
    });
    const person = known();
    if (!admitted.ok || !person) return admitted.ok ? NOT_IN_ROOM : admitted;
    if (
      [...room.visitors].filter((one) => one.person === person).length >= limits.connectionsOfPerson
    )
      return refuse(
        "You have this room open in too many places. Close one of them.",
        "unavailable",
      );
    this.#stay = { ...loaded, visitor: await room.seat(person, this.#outlet) };
    if (this.#isGone) this.leave();
    return ok(null);
  }
}
