import { InvalidArgumentError, Option } from "commander";
import type { Command } from "../commands/command.ts";
import { wholeNumber } from "../commands/flags.ts";

function webAddress(text: string): URL {
  if (/^https?:\/\//i.test(text) && URL.canParse(text)) return new URL(text);
  throw new InvalidArgumentError("Give a whole address, such as https://example.org/parlor/");
}

export function declareOnline(program: Command, usualPort: number): void {
  program
    .command("serve")
    .description("serve the site, with rooms that people join from their own screens")
    .option("--port <n>", "the port; 0 takes any free one", wholeNumber(0, 65535), usualPort)
    .addOption(
      new Option("--lan", "let the local network in, and print a QR code").conflicts("host"),
    )
    .option("--host <address>", "listen on this address (default: this computer only)")
    .option(
      "--database <place>",
      "a SQLite file, or postgres://... (default: a file in the data folder)",
    )
    .option("--public-url <url>", "the address of the proxy that this server is behind", webAddress)
    .option("--anyone-may-host", "let rooms be opened without the host link")
    .option("--new-host-link", "make a new host link, and stop the earlier ones from working")
    .option(
      "--limit <name=n>",
      "change a limit, such as days=30 or rooms=100; repeat it for more",
      (text: string, earlier: readonly string[] = []) => [...earlier, text],
    )
    .option("--json", "print one JSON record when the server is ready")
    .runs(async () => (await import("./serve.ts")).serve)
    .examples(
      "parlor serve",
      "parlor serve --lan",
      "parlor serve --public-url https://example.org/parlor/",
      "parlor serve --database postgres://parlor@localhost/parlor",
    );
  program
    .command("join")
    .description("take a seat in a room, or take yours again")
    .argument("<link>", "the room's link")
    .option("--seat <seat>", "such as N, north, first or 2 (default: the first that is free)")
    .addOption(new Option("--watch", "take no seat").conflicts("seat"))
    .option("--name <name>", "what the others call you (default: Player)")
    .option("--save <file>", "save the game here once it is over")
    .forceFlag()
    .displayFlags()
    .runs(async () => (await import("./join.ts")).join)
    .examples(
      "parlor bridge --seat NS --online HOSTLINK",
      "parlor join LINK --seat south --name Ada",
      "parlor join LINK --watch",
    );
}
