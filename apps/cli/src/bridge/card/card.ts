import type { ConventionCard } from "@parlor/core/bridge";
import { nameCard, systemFor, systemInWords } from "@parlor/games/bridge/frontend";
import { formatConventionCard } from "@parlor/parsers/bridge";
import { writeText } from "../../files/destination.ts";
import { asLines, write } from "../../terminal/output.ts";
import { currentPage } from "../../terminal/page.ts";
import { jsonLine } from "../../terminal/printable.ts";
import { refuseSharedOutput } from "../files/board-output.ts";
import type { PrintCardFlags } from "../flags.ts";
import { readCard } from "./choose.ts";
import { cardLines, rulesLines } from "./layout.ts";

function printRules(card: ConventionCard, { json }: PrintCardFlags): Promise<void> {
  const [name, chapters] = [nameCard(card), systemInWords(systemFor(card))];
  return write(
    json ? jsonLine({ name, chapters }) : asLines(rulesLines(name, chapters, currentPage())),
  );
}

export async function printCard(given: string, flags: PrintCardFlags): Promise<void> {
  const { output, json, rules } = flags;
  refuseSharedOutput(json, output);
  const card = await readCard(given);
  if (rules) return printRules(card, flags);
  if (output !== undefined)
    await writeText(flags, formatConventionCard(card, { isAnnotated: true }));
  if (json) await write(jsonLine(card));
  else if (output === undefined) await write(asLines(cardLines(card, currentPage())));
}
