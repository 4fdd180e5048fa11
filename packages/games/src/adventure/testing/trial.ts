import { readFileSync } from "node:fs";
import { begin, below, movesOf, pick, playAll, unwrap } from "@parlor/core";
import { adventureBox } from "../box.ts";
import { STUDY, worldFile } from "./player.ts";

const TINY = readFileSync(new URL("../scott/fixtures/tiny.dat", import.meta.url), "utf8");

const optionsFor = (format, source) => ({ format, name: "trial", source, chance: "random" });

function anyCommand(dice, prompt) {
  const upTo = (count) => below(dice, count + 1) - 1;
  if (prompt.offer.moves[0]?.command.kind !== "world") {
    return { kind: "scott", verb: below(dice, 24), noun: upTo(20), typed: "word" };
  }
  const firsts = Array.from({ length: pick(dice, [0, 1, 1, 1, 2]) }, () => below(dice, 16));
  const second = pick(dice, [-1, upTo(16)]);
  return { kind: "world", verb: below(dice, 48), firsts, second, isList: firsts.length > 1 };
}

/** The same game from a file that differs where no player reads. */
function twin(real) {
  const { format, source } = real.options;
  const options = {
    ...real.options,
    source: source + (format === "yaml" ? "\n# A spoiler" : "\n"),
  };
  return unwrap(playAll(begin({ ...real, options }), movesOf(real)));
}

export const trial = {
  game: adventureBox.game,
  shapes: adventureBox.shapes,
  options: [
    optionsFor("yaml", STUDY),
    optionsFor("yaml", worldFile("cloak.yaml")),
    optionsFor("scott", TINY),
  ],
  moveLimit: 40,
  isEndless: true,
  anyMove: (dice, prompt) => ({ command: anyCommand(dice, prompt), words: "something" }),
  twin,
};
