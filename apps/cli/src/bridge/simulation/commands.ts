import { MOST_LAYOUTS, RANKINGS, USUAL_LAYOUTS, USUAL_SEED } from "@parlor/games/bridge/frontend";
import { Option } from "commander";
import type { Command } from "../../commands/command.ts";
import { wholeNumber } from "../../commands/flags.ts";
import { withCardFlags } from "../card/command.ts";
import { threadsOption, whereOption } from "../options.ts";

const withAuction = (command: Command, whose: string): Command =>
  command
    .argument("<hand>", `${whose}, as S.H.D.C`)
    .requiredOption("--auction <calls>", "every call from the dealer's on; AP is all pass")
    .requiredOption("--dealer <seat>", "who made the first call")
    .option("--vulnerable <sides>", "None, NS, EW or All (default: None)");

const withLayoutFlags = (command: Command): Command =>
  withCardFlags(command)
    .addOption(whereOption())
    .addOption(
      new Option("-n, --number <n>", `how many layouts, up to ${MOST_LAYOUTS}`)
        .argParser(wholeNumber(1, MOST_LAYOUTS))
        .default(USUAL_LAYOUTS),
    )
    .option("--seed <text>", "any text; the same seed gives the same layouts", USUAL_SEED)
    .choice("--scoring <form>", "what to rank by", RANKINGS, "imps")
    .option("--deal <deal>", "the real deal, to try each choice on as well")
    .option("--sample <file>", "write the layouts used, as PBN")
    .forceFlag()
    .addOption(threadsOption())
    .option("--json", "print JSON");

export function declareSimulation(bridge: Command): void {
  const leads = withAuction(bridge.command("leads"), "the opening leader's hand");
  withLayoutFlags(leads.option("--led <card>", "the card that was really led"))
    .description("try every opening lead on layouts that fit an auction")
    .runs(async () => (await import("./simulate.ts")).leads)
    .examples(
      'parlor bridge leads KJ72.Q4.T953.986 --dealer S --auction "1NT P 3NT AP"',
      'parlor bridge leads 84.QJT3.A762.K95 --dealer S --auction "1S P 2S P 4S AP" \\',
      '  --system acol --scoring matchpoints --where "spades(north) == 4"',
    );

  const contracts = withAuction(bridge.command("contracts"), "the hand of whoever acts next")
    .requiredOption("--try <contracts>", 'such as "2NT by N,3NT by N,2SX by E,pass"')
    .option("--seat <seat>", "whose hand it is, if not theirs")
    .option("--silent-opponents", "take nothing from the opponents' passes")
    .option("--reached <contract>", "the contract that was really reached");
  withLayoutFlags(contracts)
    .description("compare contracts on layouts that fit an auction")
    .runs(async () => (await import("./simulate.ts")).contracts)
    .examples(
      'parlor bridge contracts K72.Q94.KT953.86 --dealer N --auction "1NT P" \\',
      '  --try "1NT by N,2NT by N,3NT by N"',
      'parlor bridge contracts KJ742.4.QT953.86 --dealer W --auction "1H 1S 4H" \\',
      '  --vulnerable EW --try "4H by W,4SX by N" --sample layouts.pbn',
    );
}
