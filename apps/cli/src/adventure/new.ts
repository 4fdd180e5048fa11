import { STARTER } from "@parlor/games/adventure/frontend";
import type { OutputFlags } from "../commands/flags.ts";
import { writeText } from "../files/destination.ts";
import { asLines, write } from "../terminal/output.ts";
import { asArgument } from "../terminal/printable.ts";

export async function writeStarter(file: string, { force }: OutputFlags): Promise<void> {
  await writeText({ output: file, force }, STARTER);
  if (file === "-") return;
  const name = asArgument(file);
  await write(
    asLines([
      `Wrote ${name}. Change it in any editor, and play it with:`,
      `  parlor adventure ${name}`,
    ]),
  );
}
