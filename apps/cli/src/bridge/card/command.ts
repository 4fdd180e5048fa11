import { Option } from "commander";
import type { Command } from "../../commands/command.ts";

const CARD = "sayc, 2/1, acol or a YAML file";

export const withCardFlags = (command: Command): Command =>
  command
    .option("--system <card>", `both sides' convention card: ${CARD} (default: sayc)`)
    .option("--ns <card>", "North-South's card, in place of that")
    .option("--ew <card>", "East-West's card, in place of that");

export function declareCard(bridge: Command): void {
  bridge
    .command("card")
    .outputFlags("write the card as YAML to edit; - for standard output")
    .description("print a convention card, or write it as a file to edit")
    .argument("[card]", CARD, "sayc")
    .addOption(new Option("--rules", "print every rule that the robots bid by").conflicts("output"))
    .option("--json", "print JSON")
    .runs(async () => (await import("./card.ts")).printCard)
    .examples(
      "parlor bridge card acol",
      "parlor bridge card 2/1 -o ours.yaml",
      "parlor bridge card ours.yaml --rules | less",
    );
}
