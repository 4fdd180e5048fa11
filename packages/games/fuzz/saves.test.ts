import { parseSave } from "@parlor/parsers";
import { expect } from "vitest";
import { recount } from "../src/host.ts";
import { choicesOf, narrate, openSave, Table } from "../src/index.ts";
import { fuzz, isAccepted } from "./fuzz.ts";
import { mutateJson } from "./mutate.ts";
import { GAMES, savesOf } from "./samples.ts";

/** A save that opens must also bear being told from the start, listed and sat down at. */
async function open(text) {
  const save = parseSave(text);
  if (!isAccepted(save, text)) return false;
  const opened = await openSave(save.value);
  if (!opened.ok) {
    expect(opened.error).toMatch(/\S/);
    return false;
  }
  const { box, playthrough } = opened.value;
  narrate(box, [...recount(playthrough, [])]);
  const table = new Table(box, playthrough, async () => null);
  const { prompt, view } = table.scene();
  box.wording.summarise(view);
  if (prompt) choicesOf(box, prompt, view);
  await table.redo();
  return true;
}

for (const game of GAMES) {
  const saves = savesOf(game);
  fuzz(`saves of ${game}`, { rounds: 80, invent: (dice) => mutateJson(dice, saves), read: open });
}
