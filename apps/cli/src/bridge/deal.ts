import { pickUp, seeded } from "@parlor/core";
import { boardOf, shuffleDeal } from "@parlor/core/bridge";
import { createBoardWriter, recordOfBoard } from "@parlor/parsers/bridge";
import { openDestination } from "../destination.ts";
import { freshSeed } from "../seed.ts";
import { warn } from "../terminal/output.ts";
import { showProgress } from "../terminal/progress.ts";
import type { DealFlags } from "./deal-command.ts";

const BOARDS_TO_A_WRITE = 200;

export async function deal({
  number: count,
  seed: chosenSeed,
  to,
  output,
}: DealFlags): Promise<void> {
  const seed = chosenSeed ?? freshSeed();
  const dice = pickUp(seeded(seed));
  const writer = createBoardWriter(to);
  const destination = await openDestination(output);
  // The seed gives every hand away, so it is told to the dealer and kept out of the file.
  if (chosenSeed === undefined) warn(`to deal these again, add --seed ${seed}`);

  const progress = showProgress(count, "boards");
  let text = "";
  for (let number = 1; number <= count; number++) {
    text += writer.push(recordOfBoard(boardOf(number, shuffleDeal(dice))));
    if (number % BOARDS_TO_A_WRITE !== 0) continue;
    await destination.write(text);
    text = "";
    progress.advance(number);
  }
  await destination.write(text + writer.end());
  await destination.finish();
  progress.end();
}
