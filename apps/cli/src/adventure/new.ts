import { writeFile } from "node:fs/promises";
import { STARTER } from "@parlor/games/adventure/internal";
import { codeOf, Failure, fileFailure } from "../failure.ts";
import { asArgument } from "../terminal/harmless.ts";
import { asLines, write } from "../terminal/output.ts";

export async function writeStarter(file: string): Promise<void> {
  if (file === "-") return write(STARTER);
  await writeFile(file, STARTER, { flag: "wx" }).catch((error: unknown) => {
    if (codeOf(error) !== "EEXIST") throw fileFailure("write", file, error);
    throw new Failure(`${file} already exists, and was left alone; choose another name`);
  });
  const name = asArgument(file);
  await write(
    asLines([
      `Wrote ${name}. Change it in any editor, and play it with:`,
      `  parlor adventure ${name}`,
    ]),
  );
}
