import { expect, test } from "vitest";
import { serve } from "../../server/e2e/serve.ts";
import { hasTmux, terminal } from "./tmux.ts";

const SUITED = "N:AKQJT98765432... .AKQJT98765432.. ..AKQJT98765432. ...AKQJT98765432";

test.runIf(hasTmux)(
  "a full screen and a line loop chat, undo, finish and rematch at one table",
  async () => {
    const [server, north, south] = await Promise.all([serve(), terminal(), terminal()]);
    const flags = "--seat NS --bidding-only --silent-opponents --strength novice --name Ada";
    north.enter(`parlor bridge '${SUITED}' ${flags} --online '${server.hostLink}'`);
    await north.shows(/▄▄▄▄▄.*kept until.*South: free/s);
    const [link] = /http:\S+room\S+/.exec(north.screen());
    south.enter(`parlor join '${link}' --lines --name "$(printf 'Bo\\033[2J')"`);
    await north.shows(/Your call, North.*S: Bo \[2J/s);

    await south.shows("Waiting for Ada…");
    south.enter("/say 1NT would be rash");
    await north.shows("says: 1NT would be rash");
    north.enter("1s");
    await south.shows("Your call, South?");
    north.press("C-u");
    await south.shows("Ada asks to undo");
    south.enter("/yes");
    await north.shows(/Your call, North.*taken back/s);
    north.enter("7s");
    await south.shows(/North bids 7♠.*Your call, South/s);
    south.enter("p");

    await south.shows(/North-South make 7♠= by North.*Waiting for Ada/s);
    await north.shows("[Finish]");
    north.enter("");
    await north.shows(/Waiting for Bo.* to go on/);
    south.enter("next");
    await north.shows("/rematch");
    north.enter("/rematch");
    await north.shows("Your call, North?");
    await south.shows(/The game has begun.*Board 1/s);
    north.enter("quit");
    await north.shows(/Your seat is kept.*parlor replay/s);
    await south.shows("Ada (North) is away.");
    expect(north.records(["saves"])).toMatchObject([{ game: "bridge", over: true }]);
  },
);
