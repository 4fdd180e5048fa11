import { STARTER } from "@parlor/games/adventure/internal";
import { writeText } from "../files/destination.ts";
import { asArgument } from "../terminal/harmless.ts";
import { asLines, write } from "../terminal/output.ts";

export async function writeStarter(file: string, force: boolean | undefined): Promise<void> {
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
