import { type Passage, say } from "@parlor/games";
import { SEED_IS_CHOSEN } from "@parlor/server/client";
import { Keyboard } from "../line-loop/keyboard.ts";
import { OVERTAKEN } from "../line-loop/user.ts";
import { asLines } from "../terminal/output.ts";
import { currentPage, paint } from "../terminal/page.ts";
import { obeyRoom, type Place } from "./room-commands.ts";
import { describeNextStep, describePeople } from "./room-text.ts";

const ONLY_COMMANDS = say(
  "To talk, type /say and your words. /room lists more, and /quit leaves.",
  "aside",
);

/** Takes a person's commands until the first game starts. Says whether they have stayed for it. */
export async function lobby(place: Place, isPlain: boolean): Promise<boolean> {
  const { client, company } = place;
  const { room } = client.visit;
  if (!room) return true;
  const keyboard = new Keyboard(() => ({ lines: [], words: [] }));
  const tell = (passages: readonly Passage[]): void =>
    keyboard.printAbove(asLines(passages.flatMap((one) => paint(one, currentPage(isPlain)))));
  const unsubscribe = company.subscribe(tell);
  const started = client.until(({ game }) => game);
  const chosen = room.isSeedChosen ? ` ${SEED_IS_CHOSEN}` : "";
  tell([
    ...(room.description ? [say(room.description)] : []),
    say(`${describePeople(room).join("; ")}. ${describeNextStep(room)}${chosen}`),
    ONLY_COMMANDS,
  ]);
  try {
    for (;;) {
      const line = await keyboard.readUntil(started);
      if (line === OVERTAKEN) return true;
      if (line === null || /^\s*\/?quit\s*$/i.test(line)) return false;
      const obeyed = obeyRoom(line.replace(/^\s*\/?help\s*$/i, "/room"), place);
      const answer = obeyed && (await Promise.race([obeyed, keyboard.interrupted]));
      if (answer?.kind === "quit") return false;
      tell(
        answer?.kind === "refused"
          ? [say(answer.reason, "bad")]
          : (answer?.passages ?? [ONLY_COMMANDS]),
      );
    }
  } finally {
    unsubscribe();
    keyboard.close();
  }
}
