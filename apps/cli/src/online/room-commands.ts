import { err, ok, type Result, type Vocabulary } from "@parlor/core";
import { type Passage, say } from "@parlor/games";
import { type Answer, tidy } from "@parlor/games/frontend";
import {
  type Action,
  isHost,
  type RoomClient,
  type RoomView,
  type Settings,
  yourSeat,
} from "@parlor/server/client";
import type { RoomCompany } from "./room-company.ts";
import { describeRoom, showChat } from "./room-text.ts";
import { listSeats, parseSeat } from "./seats.ts";

export interface Place {
  readonly client: RoomClient;
  readonly company: RoomCompany;
  readonly link: string;
}

interface Context extends Place {
  readonly room: RoomView;
}

/** Something for the server to do, or something to read. */
type Wish = Result<Action | Passage[], string>;

const CHAT_SHOWN = 16;

const FOR_ALL = [
  "/say WORDS: talk to the room. /chat shows what has been said",
  "/who: show the people, the settings and the link",
  "/yes, /no: answer someone who has typed undo",
  "/sit SEAT, /watch: take a free seat, or give yours up",
  "/robot: let a robot play for you, or take your seat back",
];
const FOR_CALLS = "/alert WORDS: explain your latest call, to the opponents only";
const FOR_HOST = [
  "/start, /rematch: start a game. /lobby ends this one, to change seats",
  "/robot SEAT: give an empty seat to a robot, or take it back",
  "/lock, /unlock: keep newcomers out, or let them in. /remove NAME",
  "/chat, /hints, /show-hands, with on or off: the last is for spectators",
  "/delete room: delete the room for everyone",
];

function help({ client, room }: Context): Wish {
  const hasCalls = client.visit.game?.box.online?.remarks;
  const lines = [...FOR_ALL, ...(hasCalls ? [FOR_CALLS] : []), ...(isHost(room) ? FOR_HOST : [])];
  return ok(lines.map((line) => say(line)));
}

function setting(name: keyof Settings, word: string): Wish {
  const isKnown = ["on", "off"].includes(tidy(word));
  return isKnown
    ? ok({ kind: "set", settings: { [name]: tidy(word) === "on" } })
    : err("Add on or off.");
}

function withSeat({ seats }: RoomView, text: string, wish: (seat: string) => Action): Wish {
  const seat = parseSeat(seats, text);
  return seat ? ok(wish(seat)) : err(`Name a seat: ${listSeats(seats)}.`);
}

function remark(text: string, { client: { visit } }: Context): Wish {
  const [seat] = visit.game?.seats ?? [];
  const view = visit.game?.snapshot().scene.view;
  const about = seat && visit.game?.box.online?.remarks?.subjectsFor(view, seat).at(-1);
  if (!about)
    return err("Words are added to a call of your own, on the board in play. Call first.");
  return text ? ok({ kind: "remark", about: about.id, text }) : err("Type your words after /alert");
}

function remove(text: string, { room: { people, seats } }: Context): Wish {
  const seat = parseSeat(seats, text);
  const person =
    people.find(({ name }) => tidy(name) === tidy(text)) ??
    people.find((one) => seat && one.seat === seat);
  return person
    ? ok({ kind: "remove", person: person.id })
    : err("Name someone in the room; /who lists them.");
}

function chat(word: string, { client: { visit } }: Context): Wish {
  if (word) return setting("hasChat", word);
  const lines = visit.chat.slice(-CHAT_SHOWN).map(showChat);
  return ok(
    lines.length > 0 ? lines : [say("Nothing has been said. To talk, type /say and your words.")],
  );
}

const COMMANDS: Readonly<Record<string, (rest: string, context: Context) => Wish>> = {
  room: (_, context) => help(context),
  who: (_, { room, link }) => ok(describeRoom(room, link)),
  say: (text) => (text ? ok({ kind: "chat", text }) : err("Type your words after /say")),
  chat,
  alert: remark,
  yes: () => ok({ kind: "answerUndo", agrees: true }),
  no: () => ok({ kind: "answerUndo", agrees: false }),
  sit: (text, { room }) => withSeat(room, text, (seat) => ({ kind: "sit", seat })),
  watch: () => ok({ kind: "sit", seat: null }),
  robot: (text, { room }) =>
    withSeat(room, text || (yourSeat(room)?.seat ?? ""), (seat) => ({
      kind: "robot",
      seat,
      isOn: !room.seats.some((one) => one.seat === seat && one.isRobot && one.canSwitch),
    })),
  start: () => ok({ kind: "start" }),
  rematch: () => ok({ kind: "start" }),
  lobby: (word, { room }) =>
    room.phase !== "playing" || tidy(word) === "now"
      ? ok({ kind: "reopen" })
      : err("That ends this game for everyone. To go ahead, type /lobby now"),
  lock: () => setting("isLocked", "on"),
  unlock: () => setting("isLocked", "off"),
  hints: (word) => setting("allowsHints", word),
  "show-hands": (word) => setting("showsHands", word),
  remove,
  delete: (word) =>
    tidy(word) === "room"
      ? ok({ kind: "delete" })
      : err("That deletes the room for everyone. To go ahead, type /delete room"),
};

async function carryOut(
  wish: Wish,
  { client, company, room }: Context,
): Promise<Answer<Vocabulary>> {
  if (!wish.ok) return { kind: "refused", reason: wish.error };
  if (Array.isArray(wish.value)) return { kind: "told", passages: wish.value };
  company.isLeaving = wish.value.kind === "delete" && isHost(room);
  const reply = await client.act(wish.value);
  // The room closes before it can answer.
  if (company.isLeaving && (reply.ok || reply.error.kind === "noRoom")) return { kind: "quit" };
  company.isLeaving = false;
  return reply.ok
    ? { kind: "told", passages: [] }
    : { kind: "refused", reason: reply.error.message };
}

/** Carries out a command to the room. Gives `null` for any other line. */
export function obeyRoom(line: string, place: Place): Promise<Answer<Vocabulary>> | null {
  const [, word = "", rest = ""] = /^\/(\S+)\s*(.*)$/s.exec(line.trim()) ?? [];
  const command = Object.hasOwn(COMMANDS, tidy(word)) && COMMANDS[tidy(word)];
  const { room } = place.client.visit;
  if (!command || !room) return null;
  const context = { ...place, room };
  return carryOut(command(rest, context), context);
}
