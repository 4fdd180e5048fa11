import type { Vocabulary } from "@parlor/core";
import { narrate } from "@parlor/games";
import type { DisplayFlags } from "../flags.ts";
import { hear, type Sitting } from "../sitting.ts";
import { warn } from "../terminal/output.ts";
import { isRichTerminal } from "../terminal/page.ts";
import type { Partner, Typed } from "./partner.ts";
import { personAtKeyboard } from "./person.ts";
import { createPrinter } from "./printer.ts";
import { asJson, asTranscript } from "./records.ts";
import { script } from "./script.ts";
import type { Skin } from "./skin.ts";

function partnerFor<T extends Vocabulary>(
  { table, keeper }: Sitting<T>,
  skin: Skin<T> | undefined,
  flags: DisplayFlags,
): Partner<T> {
  const { box } = table;
  let lastFailure: string | null = null;
  const save = async (): Promise<void> => {
    const failure = await keeper.flush();
    if (failure && failure !== lastFailure) warn(`${failure}. Parlor will try again next move.`);
    lastFailure = failure;
  };
  if (flags.json) return script({ format: (report) => asJson(box, report), save });

  const isPlain = Boolean(flags.plain) || !isRichTerminal();
  const printer = createPrinter(box, skin, isPlain);
  if (process.stdin.isTTY) return personAtKeyboard({ table, printer, skin, isPlain, save });
  return script({ format: (report, line) => asTranscript(printer, report, line), save });
}

/** After the end a person leaves with Enter, and a script by going on. JSON answers every line. */
const isLeaving = ({ line, clock }: Typed, { json }: DisplayFlags): boolean =>
  !json && (clock.isScripted || line.trim() === "");

/** Prints, reads a line and applies it, until the player quits or the input ends. */
export async function lineLoop<T extends Vocabulary>(
  sitting: Sitting<T>,
  skin: Skin<T> | undefined,
  flags: DisplayFlags,
): Promise<void> {
  const { table, greeting, recap } = sitting;
  const opening = [greeting, ...recap];
  const partner = partnerFor(sitting, skin, flags);
  try {
    const beats = await partner.waitFor(() => table.settle(), opening);
    if (!beats) return;
    const passages = [...opening, ...narrate(table.box, beats)];
    let scene = table.scene();
    await partner.show({
      passages,
      refusal: null,
      scene,
      before: null,
      hasChanged: true,
      isLast: false,
    });

    for (let typed = await partner.read(scene); typed; typed = await partner.read(scene)) {
      const before = table.playthrough;
      const { line, clock } = typed;
      const reply = await partner.waitFor(() => hear(sitting, line, clock));
      if (!reply) break;
      const refusal = reply.kind === "refused" ? reply.reason : null;
      if (reply.kind === "refused" && reply.isOver && isLeaving(typed, flags)) break;
      const { view } = scene;
      scene = table.scene();
      const isUndone = table.playthrough.turns.length < before.turns.length;
      const reminder = isUndone && skin?.recapsUndo ? table.box.wording.recap?.(scene.view) : [];
      await partner.show({
        passages: [...(reply.passages ?? []), ...(reminder ?? [])],
        refusal,
        scene,
        before: table.playthrough.turns.length > before.turns.length ? view : null,
        hasChanged: table.playthrough !== before,
        isLast: reply.kind === "quit",
      });
      if (reply.kind === "quit") break;
    }
  } finally {
    await partner.close();
  }
}
