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
import { OVERTAKEN, type Typed, type User } from "./user.ts";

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
  const { client, greeting, company } = session;
  const user = userFor(session, skin, flags);
  /** What other seats have done, and the user has yet to hear. */
  const news: Passage[] = [];
  let wake = (): void => {};
  let overtake = (): void => {};
  let warnedOf: string | null = null;
  const unsubscribe = client.subscribe((update) => {
    if (update.kind === "played" && !update.isOwn) news.push(...narrate(client.box, [update.beat]));
    if (update.kind === "rewound" && (!update.isOwn || skin?.recapsUndo)) {
      const { view } = update.snapshot.scene;
      news.push(
        ...(client.box.wording.recap?.(view) ?? narrate(client.box, update.added.slice(-1))),
      );
    }
    if (update.kind === "played" || update.kind === "rewound") overtake();
    const { unsaved } = update.snapshot.trouble;
    if (unsaved && unsaved !== warnedOf) warn(`${unsaved}. Parlor will try again next move.`);
    warnedOf = unsaved;
    wake();
  });
  const leaveCompany = company?.subscribe((passages) =>
    user.hear ? user.hear(passages) : news.push(...passages),
  );

  /** Shows an answer, with all that follows it up to the user's turn. Says whether to go on. */
  async function response(answer: Answer<T>, before: Snapshot<T> | null): Promise<boolean> {
    let passages = answer.passages ?? [];
    while (answer.kind === "told" && isWaiting(client.snapshot().scene)) {
      const update = new Promise<void>((resolve) => {
        wake = resolve;
      });
      const unshown = await user.wait(update, [...passages, ...news.splice(0)]);
      if (!unshown) return false;
      passages = unshown;
    }
    const { scene, moveCount, seq } = client.snapshot();
    const progress = before ? moveCount - before.moveCount : 0;
    await user.show({
      passages: [...passages, ...news.splice(0)],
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
    const moved = new Promise<void>((resolve) => {
      overtake = resolve;
    });
    const typed = await user.read(before.scene, moved);
    if (!typed) return false;
    if (typed === OVERTAKEN) return response({ kind: "told", passages: [] }, null);
    const answering = send(session, { kind: "line", ...typed });
    const answer = await (user.waitForAnswer?.(answering) ?? answering);
    if (!answer || (answer.kind === "refused" && answer.isOver && isLeaving(typed, flags)))
      return false;
    return response(answer, before);
  }

  async function run(): Promise<void> {
    const { passages = [] } = await client.send({ kind: "recap" });
    // The recap has told of whatever happened while it was on its way.
    news.length = 0;
    let isGoingOn = await response({ kind: "told", passages: [greeting, ...passages] }, null);
    while (isGoingOn) isGoingOn = await turn();
  }

  try {
    await (company ? Promise.race([company.closed, run()]) : run());
  } finally {
    unsubscribe();
    leaveCompany?.();
    await user.close();
  }
}
