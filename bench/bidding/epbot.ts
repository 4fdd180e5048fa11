import { execFileSync, spawn } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import {
  CALLS,
  type Call,
  type ConventionCard,
  nextToCall,
  SEATS,
  type Side,
  SUITS,
  sortCards,
} from "parlor/core/bridge";
import type { Pair } from "./match.ts";

/** A `.bbsa` card: a number for each of EPBot's switches. */
type Switches = ReadonlyMap<string, number>;

const SYSTEM_TYPE = "System type";
const SYSTEM_TYPES = { "2/1": 0, sayc: 1, acol: 4 } as const;
const VULNERABILITIES = { None: 0, EW: 1, NS: 2, All: 3 } as const;
/** Its numbers leave a gap of two between the redouble and one club. */
const NUMBERED = [...CALLS.slice(0, 3), null, null, ...CALLS.slice(3)];

const readSwitches = (file: string): Switches =>
  new Map(
    [...readFileSync(file, "utf8").matchAll(/^(.+) = (\d+)/gm)]
      .map(([, name = "", value]) => [name, Number(value)] as const)
      .filter(([name]) => name !== "Not defined" && name !== "Opponent type"),
  );

/** Our card, as nearly as its switches allow, so that it is not fooled by calls that it cannot read. */
function switchesFor(card: ConventionCard, stock: Switches): Switches {
  const on: Readonly<Record<string, boolean>> = {
    [`1NT opening range ${card.notrump.min}-${card.notrump.max}`]: true,
    "1NT opening NT style": true,
    "1M-3M inviting": true,
    "1N-2S transfer to clubs": card.transfers && card.base !== "acol",
    "1N-3D natural": true,
    "1X-(Y)-2Z forcing": true,
    "Blackwood 0123": card.blackwood === "plain",
    "Blackwood without K and Q": card.blackwood === "plain",
    "Blackwood 0314": card.blackwood === "3014",
    "Blackwood 1430": card.blackwood === "1430",
    Cappelletti: card.notrumpDefence === "cappelletti",
    "Cue bid": true,
    DOPI: true,
    "Forcing 1NT": card.forcingNotrump,
    "Fourth suit": card.fourthSuit === "round",
    "Fourth suit game force": card.fourthSuit === "game",
    "Garbage Stayman": card.stayman,
    Gerber: card.gerber,
    "Inverted minors": card.invertedMinors,
    "Jacoby 2NT": card.jacoby2NT,
    "Jordan Truscott 2NT": card.jordan,
    "King ask by 5NT": true,
    Landy: card.notrumpDefence === "landy",
    "Lebensohl after 1NT": card.lebensohl,
    "Michaels Cuebid": card.michaels,
    "Natural 3N entering style": true,
    "New Minor Forcing": card.newMinorForcing,
    "Quantitative 4NT": true,
    "Responsive double": card.responsiveDoubles,
    "Reverse drury": card.drury,
    SMOLEN: card.smolen,
    Splinter: card.splinters,
    "Strong jump shifts 2": card.jumpShifts === "strong",
    "Strong natural 2D": card.twos === "strong",
    "Strong natural 2M": card.twos === "strong",
    "Super acceptance after NT": card.transfers,
    "Support double redouble": card.supportDoubles,
    Texas: card.texas,
    // Acol's bids over a double are natural.
    [card.base === "acol" ? "Transfers if RHO passes" : "Transfers if RHO bids clubs"]:
      card.transfers,
    "Unusual 2NT": card.unusualNotrump,
    "Unusual 4NT": card.unusualNotrump,
    "Weak Jump Shifts 2": card.jumpShifts === "weak",
    "Weak Jump Shifts 3": card.jumpShifts === "weak",
    "Weak natural 2D": card.twos === "weak",
    "Weak natural 2M": card.twos === "weak",
  };
  const switches = new Map([...stock.keys()].map((name) => [name, Number(on[name] ?? false)]));
  return switches.set(SYSTEM_TYPE, SYSTEM_TYPES[card.base]);
}

/** The noughts go first, since turning one switch on may turn its rivals off. */
const linesFor = (side: number, switches: Switches): string[] => [
  `system\t${side}\t${switches.get(SYSTEM_TYPE)}\n`,
  ...[...switches]
    .filter(([name]) => name !== SYSTEM_TYPE)
    .sort(([, a], [, b]) => a - b)
    .map(([name, value]) => `convention\t${side}\t${name}\t${value}\n`),
];

function buildDriver(): string {
  const folder = mkdtempSync(join(tmpdir(), "parlor-epbot-"));
  process.on("exit", () => rmSync(folder, { recursive: true }));
  const source = fileURLToPath(new URL("epbot.cpp", import.meta.url));
  execFileSync("g++", ["-o", join(folder, "epbot"), source, "-ldl"]);
  return join(folder, "epbot");
}

export interface EpbotTeam extends Record<Side, Pair> {
  close(): void;
}

/** EPBot on the stock card in `cardFile`, against opponents who play `ours`. */
export function startEpbot(library: string, cardFile: string, ours: ConventionCard): EpbotTeam {
  const [driver, stock] = [buildDriver(), readSwitches(cardFile)];
  const stops: (() => void)[] = [];

  function pairOn(side: number): Pair {
    const child = spawn(driver, [library], { stdio: ["pipe", "pipe", "inherit"] });
    const answers = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
    const lines = [...linesFor(side, stock), ...linesFor(1 - side, switchesFor(ours, stock))];
    child.stdin.write(lines.join(""));
    stops.push(() => child.stdin.end());

    return async (hand, auction, vulnerable): Promise<Call> => {
      const suits = SUITS.toReversed().map((suit) =>
        sortCards(hand)
          .flatMap((card) => (card.startsWith(suit) ? card.slice(1) : []))
          .join(""),
      );
      const [seat, dealer] = [nextToCall(auction), auction.dealer].map((one) => SEATS.indexOf(one));
      const calls = auction.calls.map((call) => NUMBERED.indexOf(call));
      const fields = ["call", seat, suits.join("."), dealer, VULNERABILITIES[vulnerable], ...calls];
      child.stdin.write(`${fields.join("\t")}\n`);
      const { value } = await answers.next();
      const call = NUMBERED[Number(value)];
      if (!call) throw new Error(`EPBot answered ${value} after ${auction.calls.join(" ")}`);
      return call;
    };
  }

  return {
    NS: pairOn(0),
    EW: pairOn(1),
    close() {
      for (const stop of stops) stop();
    },
  };
}
