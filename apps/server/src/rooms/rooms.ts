import { ok, type Vocabulary } from "@parlor/core";
import type { Think } from "@parlor/games";
import { listingOf } from "@parlor/games/frontend";
import type { BotPool } from "../bots/pool.ts";
import type { Limits } from "../limits.ts";
import type { Refusal, Reply } from "../protocol.ts";
import { DELETED, EXPIRED, NO_ROOM } from "../refusal.ts";
import { freshSeed, freshToken } from "../tokens.ts";
import { type Circumstances, isReadyToStart, start } from "./actions.ts";
import { LiveRoom } from "./live-room.ts";
import type { RoomStore } from "./log.ts";
import { type Attendance, Presence } from "./presence.ts";
import { Robots } from "./robots.ts";
import { RoomState } from "./state.ts";

/** What servers on one database tell each other. Each is a hint: the log is the truth. */
export type PeerMessage =
  | { readonly kind: "appended"; readonly room: string; readonly length: number }
  | { readonly kind: "deleted"; readonly room: string }
  | { readonly kind: "present"; readonly server: string; readonly attendance: Attendance };

export interface RoomsSettings {
  readonly store: RoomStore;
  readonly bots: BotPool;
  readonly limits: Limits;
  tellPeers(message: PeerMessage): void;
  log(message: string, error: unknown): void;
}

export interface Loaded {
  readonly room: LiveRoom;
  readonly robots: Robots;
  readonly think: Think<Vocabulary>;
  usedAt: number;
}

const DAY_MS = 86_400_000;
/** An empty room stays loaded this long, for the sake of a reload. */
const UNLOAD_AFTER_MS = 60_000;

const attendanceIn = ({ visitors }: LiveRoom): number[] => [
  ...new Set([...visitors].map(({ person }) => person.id)),
];

/** The rooms that this server has loaded. No server owns a room: any number may load it. */
export class Rooms {
  readonly #settings: RoomsSettings;
  readonly #server = freshToken();
  readonly #loaded = new Map<string, Loaded>();
  readonly #loading = new Map<string, Promise<Reply<Loaded>>>();
  readonly #presence = new Presence();

  constructor(settings: RoomsSettings) {
    this.#settings = settings;
  }

  get expiry(): number {
    return Date.now() + this.#settings.limits.days * DAY_MS;
  }

  circumstancesOf({ isPresent }: LiveRoom): Circumstances {
    return { seed: freshSeed(), expiresAt: this.expiry, isPresent };
  }

  /** The room as its log now stands. */
  async load(id: string): Promise<Reply<Loaded>> {
    const loading = this.#loading.get(id) ?? this.#read(id).finally(() => this.#loading.delete(id));
    this.#loading.set(id, loading);
    return loading;
  }

  async delete(id: string): Promise<void> {
    await this.#settings.store.deleteRoom(id);
    this.#unload(id, DELETED);
    this.#settings.tellPeers({ kind: "deleted", room: id });
  }

  hear(message: PeerMessage): void {
    if (message.kind === "present") {
      this.#show(this.#presence.hear(message.server, message.attendance, Date.now()));
    } else if (message.kind === "deleted") this.#unload(message.room, DELETED);
    else this.#follow(message.room, message.length);
  }

  /** Called every few seconds. It makes up for any message that was lost, and for a failed write. */
  async review(): Promise<void> {
    const now = Date.now();
    for (const [id, loaded] of this.#loaded) {
      if (loaded.room.visitors.size > 0) loaded.usedAt = now;
      else if (now - loaded.usedAt > UNLOAD_AFTER_MS) this.#unload(id);
    }
    this.#announce([...this.#loaded.values()].map(({ room }) => room));
    this.#show(this.#presence.expire(now));
    const ids = [...this.#loaded.keys()];
    const lengths = await this.#settings.store.lengthsOf(ids, now);
    for (const id of ids) {
      const length = lengths.get(id);
      if (length === undefined) this.#unload(id, EXPIRED);
      else this.#follow(id, length);
    }
  }

  /** Lets what is being written finish. */
  async close(): Promise<void> {
    const rooms = [...this.#loaded.values()].map(({ room }) => room);
    for (const room of rooms) room.close();
    await Promise.all(rooms.map((room) => room.settled()));
  }

  async #read(id: string): Promise<Reply<Loaded>> {
    const kept = this.#loaded.get(id);
    const loaded = kept && !kept.room.closed ? kept : await this.#create(id);
    if (!loaded) return NO_ROOM;
    loaded.usedAt = Date.now();
    await loaded.room.catchUp();
    if (loaded.room.closed) return loaded.room.closed;
    this.#loaded.set(id, loaded);
    return ok(loaded);
  }

  async #create(id: string): Promise<Loaded | null> {
    const { store, bots, limits, log, tellPeers } = this.#settings;
    const record = await store.findRoom("id", id, Date.now());
    const box = record && (await listingOf(record.game)?.load());
    if (!record || !box) return null;
    const room: LiveRoom = new LiveRoom(new RoomState(record, box), {
      store,
      log,
      limits,
      isPresentElsewhere: (person) => this.#presence.has(id, person.id),
      onEntry: (isOwn) => {
        if (isOwn) tellPeers({ kind: "appended", room: id, length: room.state.length });
        this.#advance(loaded);
      },
      onPresence: () => {
        this.#announce([room]);
        this.#advance(loaded);
      },
    });
    const thinkers = bots.thinkersFor(box);
    const loaded: Loaded = {
      room,
      think: thinkers.think,
      robots: new Robots(room, thinkers, log),
      usedAt: Date.now(),
    };
    return loaded;
  }

  /** Does what needs no person: starts a room that is full, and moves its robots. */
  #advance({ room, robots }: Loaded): void {
    if (room.closed) return;
    robots.run();
    if (!isReadyToStart(room.state)) return;
    room
      .commit(() => {
        if (!isReadyToStart(room.state)) return ok(null);
        const events = start(room.state, this.circumstancesOf(room));
        return ok(events.ok ? { events: events.value } : null);
      })
      .catch((error: unknown) => this.#settings.log("a game could not be started", error));
  }

  #follow(id: string, length: number): void {
    const loaded = this.#loaded.get(id);
    if (!loaded || loaded.room.closed) return;
    const log = (error: unknown): void => this.#settings.log("a log could not be read", error);
    if (length > loaded.room.state.length) loaded.room.catchUp().catch(log);
    else this.#advance(loaded);
  }

  #announce(rooms: readonly LiveRoom[]): void {
    if (rooms.length === 0) return;
    const attendance = Object.fromEntries(
      rooms.map((room) => [room.state.record.id, attendanceIn(room)]),
    );
    this.#settings.tellPeers({ kind: "present", server: this.#server, attendance });
  }

  #show(ids: readonly string[]): void {
    for (const id of ids) this.#loaded.get(id)?.room.showRoom();
  }

  #unload(id: string, reason?: Refusal): void {
    this.#loaded.get(id)?.room.close(reason);
    this.#loaded.delete(id);
  }
}
