import type { Server as HttpServer } from "node:http";
import { sentence } from "@parlor/games/frontend";
import { Server, type Socket } from "socket.io";
import * as v from "valibot";
import { MAX_MESSAGE_BYTES, PROTOCOL_VERSION, type Reply, type ServerEvents } from "../protocol.ts";
import { refuse } from "../refusal.ts";
import type { PeerMessage } from "../rooms/rooms.ts";
import { Caller, type Services } from "./caller.ts";
import { addressOf, isOwnOrigin } from "./guards.ts";
import { ACTING, ASKING, ENTERING, NAME_OF_THING, NOTHING, OPENING } from "./messages.ts";

/** Nothing that a client sends has a type until it has been checked. */
type Unchecked = Record<string, (...args: unknown[]) => void>;

export type Sockets = Server<Unchecked, ServerEvents, { peer(message: PeerMessage): void }>;

export interface TransportSettings {
  /** Where a proxy offers this server, if one does. */
  readonly publicUrl: URL | null;
  log(message: string, error: unknown): void;
}

/** What a message costs against the rate limit if it may replay a game or run a robot. */
const COSTLY = 20;

const TOO_FAST = refuse("That is too many messages at once. Wait a few seconds.");
const FAILED = refuse(
  "The server could not do that just now; its database may be away. Nothing is lost: try again soon.",
  "unavailable",
);

/** WebSockets only, so that a proxy in front of several servers needs no sticky sessions. */
export const createSockets = (http: HttpServer, { publicUrl }: TransportSettings): Sockets =>
  new Server(http, {
    serveClient: false,
    transports: ["websocket"],
    maxHttpBufferSize: MAX_MESSAGE_BYTES,
    pingInterval: 10_000,
    pingTimeout: 10_000,
    allowRequest: (request, answer) => {
      const isOwn = isOwnOrigin(request, publicUrl);
      answer(isOwn ? null : "This page may not use this server.", isOwn);
    },
  });

export function serveRooms(io: Sockets, services: Services, settings: TransportSettings): void {
  io.use(({ handshake }, next) => {
    if (handshake.auth.version !== PROTOCOL_VERSION)
      next(
        new Error("This server runs another version of Parlor. Reload the page, or update Parlor."),
      );
    else if (io.engine.clientsCount > services.limits.connections)
      next(new Error("This server is full. Try again later."));
    else next();
  });
  io.on("connection", (socket) => serve(socket, services, settings));
}

function serve(
  socket: Socket<Unchecked, ServerEvents>,
  services: Services,
  { publicUrl, log }: TransportSettings,
): void {
  const caller = new Caller(services, addressOf(socket.request, publicUrl !== null), socket);

  function on<Message>(
    name: string,
    schema: v.GenericSchema<unknown, Message>,
    handle: (message: Message) => Promise<Reply<unknown>>,
    costOf: (message: Message) => number = () => 1,
  ): void {
    async function reply(data: unknown): Promise<Reply<unknown>> {
      const message = v.safeParse(schema, data, { abortEarly: true });
      const cost = message.success ? costOf(message.output) : 1;
      if (!(await services.rates.messages.allows(socket.id, cost))) return TOO_FAST;
      return message.success
        ? handle(message.output)
        : refuse(sentence(message.issues[0].message.slice(0, 200)));
    }
    socket.on(name, async (data, acknowledge) => {
      if (typeof acknowledge !== "function") return;
      const answer = await reply(data).catch((error: unknown) => {
        log(`"${name}" failed`, error);
        return FAILED;
      });
      acknowledge(answer);
    });
  }

  on("open", OPENING, (opening) => caller.open(opening));
  on("find", NAME_OF_THING, (name) => caller.find(name));
  on(
    "enter",
    ENTERING,
    (entering) => caller.enter(entering),
    () => COSTLY,
  );
  on(
    "act",
    ACTING,
    (acting) => caller.act(acting),
    ({ action }) => (action.kind === "chat" ? 1 : COSTLY),
  );
  on(
    "request",
    ASKING,
    (asked) => caller.request(asked),
    ({ request }) => (["move", "line"].includes(request.kind) ? 1 : COSTLY / 4),
  );
  on(
    "query",
    NAME_OF_THING,
    (name) => caller.query(name),
    () => COSTLY / 4,
  );
  on(
    "keep",
    NOTHING,
    () => caller.keep(),
    () => COSTLY,
  );
  socket.on("disconnect", () => caller.leave());
}
