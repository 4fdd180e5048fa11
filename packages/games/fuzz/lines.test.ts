import { decisionOf, fromSave, pick, unwrap } from "@parlor/core";
import { parseSave } from "@parlor/parsers";
import * as bridge from "@parlor/parsers/bridge";
import { parseInquiry } from "@parlor/parsers/bridge/internal";
import { parseState } from "@parlor/parsers/election/internal";
import { parseCommand } from "@parlor/parsers/internal";
import { HANDS } from "../../parsers/src/bridge/testing/samples.ts";
import { choicesOf, openSave, respond, Table } from "../src/index.ts";
import { fuzz, isAccepted } from "./fuzz.ts";
import { mutate } from "./mutate.ts";
import { COMMANDS, GAMES, savesOf, TYPED_LINES } from "./samples.ts";

const NOTATIONS = [
  ["commands", parseCommand, COMMANDS],
  ["table inquiries", parseInquiry, TYPED_LINES.bridge],
  ["states", parseState, ["New York", "oh", "Washington, D.C.", "N. Dakota"]],
  ["calls", bridge.parseCall, ["1n", "4♠", "pass", "XX"]],
  ["cards", bridge.parseCard, ["sa", "♥10", "2 C"]],
  ["seats", bridge.parseSeat, ["n", "West"]],
  ["strains", bridge.parseStrain, ["NT", "spades", "♦"]],
  ["vulnerabilities", bridge.parseVulnerability, ["none", "N-S", "both"]],
  ["contracts", bridge.parseContract, ["4SX W +1", "3NT by south -2", "6♥xx=", "pass"]],
  ["hands", bridge.parseHand, ["AK5.QJ2.T987.432", "♠QJ1098 ♥- ♦AKQ ♣AKQJ10"]],
  ["deals", bridge.parseDeal, [HANDS]],
  ["partial deals", bridge.parsePartialDeal, [HANDS, "S:AK5.QJ2.T987.432 - - -"]],
];

for (const [name, parse, samples] of NOTATIONS) {
  fuzz(name, {
    rounds: 200,
    invent: (dice) => mutate(dice, samples),
    read: (text) => isAccepted(parse(text), text),
  });
}

/** Every moment of a committed save at which a person is to move, with lines to type there. */
async function momentsOf(text) {
  const save = unwrap(parseSave(text));
  const { box, playthrough } = unwrap(await openSave(save));
  return save.moves.flatMap((_, count) => {
    const moves = save.moves.slice(0, count);
    const moment = unwrap(fromSave(playthrough.game, { ...save, moves, undone: [] }));
    const { prompt, view } = new Table(box, moment).scene();
    if (!prompt || !decisionOf(moment)) return [];
    return { box, moment, offered: choicesOf(box, prompt, view).map(({ line }) => line) };
  });
}

/** The bots keep still, since their thinking takes long and reads no text. */
const noAdvice = async () => null;

for (const game of GAMES) {
  const moments = (await Promise.all(savesOf(game).map(momentsOf))).flat();
  fuzz(`three lines typed in ${game}`, {
    rounds: game === "adventure" ? 400 : 150,
    invent(dice) {
      const at = pick(dice, [...moments.keys()]);
      const typical = [TYPED_LINES[game], [...moments[at].offered, pick(dice, COMMANDS)]];
      const line = (samples) => (dice.draw() < 0.3 ? pick(dice, samples) : mutate(dice, samples));
      return { at, lines: [1, 2, 3].map(() => line(pick(dice, typical))) };
    },
    async read({ at, lines }) {
      const table = new Table(moments[at].box, moments[at].moment, noAdvice);
      const replies = [];
      for (const line of lines) {
        replies.push(await respond(table, line, { seconds: null, isScripted: true }));
      }
      return replies[0].kind !== "refused";
    },
  });
}
