import { narrate, say } from "@parlor/games";
import { recount } from "@parlor/games/host";
import { readSave } from "../files/saves/save-file.ts";
import { loadUi } from "../games.ts";
import { createPrinter } from "../line-loop/printer.ts";
import { echo } from "../line-loop/records.ts";
import { asLines, write } from "../terminal/output.ts";

export async function replay(file: string): Promise<void> {
  const { box, playthrough } = await readSave(file);
  const { skin } = await loadUi(box.game.id);
  const printer = createPrinter(box, skin, true);
  let viewBefore: unknown;

  for (const beat of recount(playthrough, box.people(playthrough.options))) {
    const { answer, view } = beat;
    const seed = say(`Seed ${playthrough.seed}.`, "aside");
    const lines = viewBefore === undefined ? printer.tell([seed], view) : [];
    // What a bot did is in the narration; only people were asked a question.
    if (answer) {
      const typed = box.formatMove(answer.move, answer.prompt);
      lines.push("", ...printer.question(answer.prompt, viewBefore), echo(typed));
    }
    await write(asLines([...lines, ...printer.tell(narrate(box, [beat]), view)]));
    viewBefore = view;
  }
}
