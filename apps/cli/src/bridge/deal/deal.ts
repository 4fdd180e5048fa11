import { type Dice, pickUp, seeded } from "@parlor/core";
import { boardOf, shuffleDeal } from "@parlor/core/bridge";
import { formatOfName } from "@parlor/games/bridge/frontend";
import { createBoardWriter, recordOfBoard } from "@parlor/parsers/bridge";
import { type Destination, openDestination } from "../../files/destination.ts";
import { freshSeed } from "../../session/seed.ts";
import { warn, write } from "../../terminal/output.ts";
import { showProgress } from "../../terminal/progress.ts";
import { refuseOmissions } from "../files/losses.ts";
import type { DealFlags } from "../flags.ts";
import { runScript } from "./run.ts";
import { chooseScript, listDrills } from "./script.ts";

const BOARDS_TO_A_WRITE = 200;

async function dealAtRandom(
  dice: Dice,
  destination: Destination,
  { number: count = 1, to = "pbn" }: DealFlags,
): Promise<void> {
  const writer = createBoardWriter(to);
  const progress = showProgress(count, "boards");
  let text = "";
  for (let number = 1; number <= count; number++) {
    text += writer.push(recordOfBoard(boardOf(number, shuffleDeal(dice))));
    if (number % BOARDS_TO_A_WRITE !== 0) continue;
    await destination.write(text);
    text = "";
    progress.advance(number);
  }
  refuseOmissions(to, writer);
  await destination.write(text + writer.end());
  await destination.finish();
  progress.end();
}

export async function deal(flags: DealFlags): Promise<void> {
  if (flags.listDrills) return write(listDrills());
  const script = await chooseScript(flags);
  const givenSeed = flags.seed ?? script?.script.seed ?? null;
  const seed = givenSeed ?? freshSeed();
  const dice = pickUp(seeded(seed));
  const destination = await openDestination(flags);
  // The seed gives every hand away, so it is told to the dealer and kept out of the file.
  if (givenSeed === null) warn(`to deal these again, add --seed ${seed}`);
  // Whatever a script prints, a file called `lesson.pbn` is meant to hold boards.
  const settled = { ...flags, to: flags.to ?? formatOfName(flags.output ?? "") };
  if (script) await runScript(script, dice, destination, settled);
  else await dealAtRandom(dice, destination, settled);
}
