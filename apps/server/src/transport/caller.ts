import { ok, type Save, type Vocabulary } from "@parlor/core";
import type { Answer } from "@parlor/games/frontend";
import type { Limits } from "../limits.ts";
import type { Action, Entering, Opened, Opening, Reply, RoomAddress } from "../protocol.ts";
import { NO_ROOM, refuse, TOO_BUSY, TOO_TALKATIVE } from "../refusal.ts";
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

interface Stay extends Loaded {
  readonly visitor: Visitor;
}

const NOT_IN_ROOM: Reply<never> = refuse("You are not in a room.");
/** A room's id is longer than this, and cannot be guessed. */
const LONGEST_CODE = 16;

/** What one connection may ask for. Its messages have had their shapes checked. */
export class Caller {
  readonly #services: Services;
  readonly #address: string;
  readonly #outlet: Outlet;
  #stay: Stay | null = null;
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

  async checkHostKey(hostKey: string): Promise<Reply> {
    return (await this.#services.store.hasHostKey(hashOf(hostKey)))
      ? ok(null)
      : refuse("That is not this server's host link. It may have been cut short, or replaced.");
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
    if (isCode) await Promise.all([rates.codes.refund(this.#address), rates.allCodes.refund("")]);
    return ok({ id: room.id, code: room.code, game: room.game });
  }

  async enter(entering: Entering): Promise<Reply> {
    if (this.#isEntering || this.#stay) return refuse("This connection is in a room already.");
    this.#isEntering = true;
    return this.#enter(entering).finally(() => {
      this.#isEntering = false;
    });
  }

  act({ id, action }: { id: string; action: Action }): Promise<Reply> {
    const { rooms, rates } = this.#services;
    return this.#inRoom(async ({ room, visitor: { person } }) => {
      const { state } = room;
      if (action.kind === "delete")
        return person.isHost ? rooms.delete(state.record.id).then(() => ok(null)) : HOSTS_ONLY;
      if (person.done.includes(id)) return ok(null);
      if ("text" in action && !(await rates.chat.allows(person.hash))) return TOO_TALKATIVE;
      // A refusal is not tested against the log as an entry is, so it must not come of stale news.
      await room.catchUp().catch(() => null);
      return room.commit(() => {
        if (!state.people.has(person.id)) return NOT_IN_ROOM;
        if (person.done.includes(id)) return ok(null);
        const events = decide(state, person, action, rooms.circumstancesOf(room));
        return events.ok ? ok({ events: events.value, cause: { person: person.id, id } }) : events;
      });
    });
  }

  request(asked: Asked): Promise<Reply<Answer<Vocabulary>>> {
    return this.#inRoom(({ room, visitor, robots, think }) => {
      if (asked.request.kind === "retry") robots.retry();
      return answer(room, visitor, asked, think);
    });
  }

  query(name: string): Promise<Reply<unknown>> {
    return this.#inRoom(({ room, visitor, think }) => query(room, visitor, name, think));
  }

  keep(): Promise<Reply<Save>> {
    return this.#inRoom(async ({ room, visitor }) => finishedGame(room.state, visitor.person));
  }

  leave(): void {
    this.#isGone = true;
    this.#stay?.room.removeVisitor(this.#stay.visitor);
  }

  async #inRoom<Value>(work: (stay: Stay) => Promise<Reply<Value>>): Promise<Reply<Value>> {
    const stay = this.#stay;
    if (!stay?.room.visitors.has(stay.visitor)) return NOT_IN_ROOM;
    if (stay.room.workload.isTooHeavy) return TOO_BUSY;
    stay.room.workload.timeUntilFree();
    return work(stay);
  }

  async #enter({ room: id, token, name, seat, hostToken }: Entering): Promise<Reply> {
    const { rooms, limits } = this.#services;
    const loaded = await rooms.load(id);
    if (!loaded.ok) return loaded;
    const { room } = loaded.value;
    if (room.workload.isTooHeavy) return TOO_BUSY;
    const { state } = room;
    const hash = hashOf(token);
    const isHost = hostToken !== undefined && hashOf(hostToken) === state.record.setup.hostHash;
    const known = (): Person | undefined =>
      [...state.people.values()].find((one) => one.hash === hash);
    const admitted = await room.commit(() => {
      const events = known()
        ? ok([])
        : admit(state, { name, seat, hash, isHost }, limits.peopleInRoom);
      return events.ok ? ok({ events: events.value }) : events;
    });
    const person = known();
    if (!admitted.ok || !person) return admitted.ok ? NOT_IN_ROOM : admitted;
    const visitor = await room.addVisitor(person, this.#outlet);
    if (!visitor.ok) return visitor;
    this.#stay = { ...loaded.value, visitor: visitor.value };
    if (this.#isGone) this.leave();
    return ok(null);
  }
}
