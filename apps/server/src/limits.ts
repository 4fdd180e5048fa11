export interface Limits {
  /** In the database, on all servers together. */
  readonly rooms: number;
  /** On this server. */
  readonly connections: number;
  readonly peopleInRoom: number;
  readonly connectionsOfPerson: number;
  /** Moves, chat and all else. A room's log is replayed whenever it is loaded. */
  readonly entriesInRoom: number;
  /** From one connection. */
  readonly messagesInTenSeconds: number;
  readonly chatInTenSeconds: number;
  /** From one address. */
  readonly wrongCodesInTenMinutes: number;
  /** From one address, where no host link is needed. */
  readonly roomsInAnHour: number;
  /** For one decision of a robot's, one hint, or one deal to a script. */
  readonly botSeconds: number;
  /** From a room's opening, or the start of its latest game. */
  readonly days: number;
}

export const USUAL_LIMITS: Limits = {
  rooms: 5000,
  connections: 10_000,
  peopleInRoom: 50,
  connectionsOfPerson: 8,
  entriesInRoom: 30_000,
  messagesInTenSeconds: 1000,
  chatInTenSeconds: 10,
  wrongCodesInTenMinutes: 30,
  roomsInAnHour: 20,
  botSeconds: 120,
  days: 7,
};
