import type { Vocabulary } from "@parlor/core";
import { narrate, type Passage } from "@parlor/games";
import { type Answer, isWaiting, type Snapshot } from "@parlor/games/frontend";
import type { DisplayFlags } from "../commands/flags.ts";
import { type Session, send } from "../session/session.ts";
import { warn } from "../terminal/output.ts";
import { isRichTerminal } from "../terminal/page.ts";
import { personAtKeyboard } from "./person.ts";
import { createPrinter } from "./printer.ts";
import { asJson, asTranscript } from "./records.ts";
import { script } from "./script.ts";
import type { Skin } from "./skin.ts";
import type { Typed, User } from "./user.ts";

function userFor<T extends Vocabulary>(
  session: Session<T>,
  skin: Skin<T> | undefined,
  flags: DisplayFlags,
): User<T> {
  const { box } = session.client;
  if (flags.json) return script(session, (response) => asJson(box, response));
  const isPlain = Boolean(flags.plain) || !isRichTerminal();
  const printer = createPrinter(box, skin, isPlain);
  if (process.stdin.isTTY) return personAtKeyboard(session, { printer, skin, isPlain });
  return script(session, (response, line) => asTranscript(printer, response, line));
}

/** After the end a person leaves with Enter, and a script by going on. JSON answers every line. */
const isLeaving = ({ line, clock }: Typed, { json }: DisplayFlags): boolean =>
  !json && (clock.isScripted || line.trim() === "");

/** Prints, reads a line and applies it, until the player quits or the input ends. */
export async function lineLoop<T extends Vocabulary>(
  session: Session<T>,
  skin: Skin<T> | undefined,
  flags: DisplayFlags,
): Promise<void> {
  const { client, greeting } = session;
  const user = userFor(session, skin, flags);
  /** What other seats have done, and the user has yet to hear. */
  const news: Passage[] = [];
  let wake = (): void => {};
  let warnedOf: string | null = null;
  const unsubscribe = client.subscribe((update) => {
    if (update.kind === "played" && !update.isOwn) news.push(...narrate(client.box, [update.beat]));
    const { unsaved } = update.snapshot.trouble;
    if (unsaved && unsaved !== warnedOf) warn(`${unsaved}. Parlor will try again next move.`);
    warnedOf = unsaved;
    wake();
  });

  /** Shows an answer, with all that follows it up to the user's turn. Says whether to go on. */
  async function response(answer: Answer<T>, before: Snapshot<T> | null): Promise<boolean> {
    let passages = answer.passages ?? [];
    while (isWaiting(client.snapshot().scene)) {
      const update = new Promise<void>((resolve) => {
        wake = resolve;
      });
      const unshown = await user.wait(update, [...passages, ...news.splice(0)]);
      if (!unshown) return false;
      passages = unshown;
    }
    const { scene, moveCount, seq } = client.snapshot();
    const progress = before ? moveCount - before.moveCount : 0;
    const reminder = progress < 0 && skin?.recapsUndo ? client.box.wording.recap?.(scene.view) : [];
    await user.show({
      passages: [...passages, ...news.splice(0), ...(reminder ?? [])],
      refusal: answer.kind === "refused" ? answer.reason : null,
      scene,
      before: before && progress > 0 ? before.scene.view : null,
      hasChanged: seq !== before?.seq,
      isLast: answer.kind === "quit",
    });
    return answer.kind !== "quit";
  }

  async function turn(): Promise<boolean> {
    const before = client.snapshot();
    const typed = await user.read(before.scene);
    if (!typed) return false;
    const answering = send(session, { kind: "line", ...typed });
    const answer = await (user.waitForAnswer?.(answering) ?? answering);
    if (!answer || (answer.kind === "refused" && answer.isOver && isLeaving(typed, flags)))
      return false;
    return response(answer, before);
  }

  try {
    const { passages = [] } = await client.send({ kind: "recap" });
    let isGoingOn = await response({ kind: "told", passages: [greeting, ...passages] }, null);
    while (isGoingOn) isGoingOn = await turn();
  } finally {
    unsubscribe();
    await user.close();
  }
}
