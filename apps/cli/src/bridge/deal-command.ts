import type { Command } from "commander";
import { wholeNumber, withExamples } from "../flags.ts";
import type { ConvertFlags } from "./commands.ts";
import { formatOption, outputOption } from "./options.ts";

export interface DealFlags extends ConvertFlags {
  readonly number: number;
  readonly seed?: string;
}

export function declareDeal(bridge: Command): void {
  const deal = bridge
    .command("deal")
    .description("shuffle and deal boards")
    .option("-n, --number <n>", "how many boards", wholeNumber(1), 1)
    .option("--seed <text>", "any text; the same seed gives the same boards")
    .addOption(formatOption().default("pbn"))
    .addOption(outputOption())
    .action(async (flags: DealFlags) => (await import("./deal.ts")).deal(flags));
  withExamples(
    deal,
    "parlor bridge deal -n 24 -o tuesday.pbn",
    "parlor bridge deal | parlor bridge show -",
  );
}
