import { mkdirSync, readFileSync, writeFileSync } from "node:fs";

/** A window title, blinking in seven bits and in eight, a backspace, and two bidirectional marks. */
const CODES = "\x1b]0;t\x07\x1b[5m\x9b5m\b\u202e\u2066";
/** The word shows that the text round the codes got through. */
export const TAINT = `Zq${CODES}`;

const REORDERED = "Zq\u202e\u2066";
const DEAL = "N:AKQJT98765432... .AKQJT98765432.. ..AKQJT98765432. ...AKQJT98765432";
const QUOTED = JSON.stringify(TAINT);

const inGames = (path) =>
  readFileSync(new URL(`../../../packages/games/src/${path}`, import.meta.url), "utf8");

function saveFrom(fixture, change) {
  const save = { ...JSON.parse(inGames(fixture)), seed: TAINT, undone: [] };
  return JSON.stringify({ ...save, ...change(save) });
}

const tags = (...names) => names.map((name) => `[${name} "${TAINT}"]\n`).join("");

const pbn = (rest) => `% ${TAINT}
${tags("Event", "Board", "Room", "West", "North", "East", "South", "HomeTeam", "VisitTeam")}\
[Dealer "N"]\n[Vulnerable "None"]\n[Deal "${DEAL}"]\n{${TAINT}}\n${rest}\n`;

const WORLD = `title: ${QUOTED}
author: ${QUOTED}
intro: ${QUOTED}
rooms:
  hall: { name: ${QUOTED}, description: ${QUOTED}, exits: { north: yard } }
  yard: { description: ${QUOTED}, exits: { south: hall } }
things:
  lamp: { name: ${QUOTED}, in: hall, words: [lamp], description: ${QUOTED} }
rules:
  - { after: take lamp, say: ${QUOTED}, end: home }
endings:
  home: { result: won, say: ${QUOTED} }
`;

const FILES = {
  "played.pbn": pbn(
    `[Declarer "N"]\n[Contract "1S"]\n[Result "13"]\n[Auction "N"]\n1S =1= AP\n[Note "1:${TAINT}"]\n[Play "E"]\nHA DA CA S2\n*`,
  ),
  "fresh.pbn": pbn(""),
  "bad.pbn": `${tags("Board", "Deal", "Contract")}${TAINT}\n`,
  "match.lin": `pn|${TAINT},b,c,${TAINT}|ah|${TAINT}|md|1SAKQJT98765432HDC,SHAKQJT98765432DC,SHDAKQJT98765432C,|sv|o|mb|1S|an|${TAINT}|nt|${TAINT}|mb|p|mb|p|mb|p|mc|13|\n`,
  "print.dealer": `produce 1\naction average "${TAINT}" hcp(north), printes "${TAINT}"\n`,
  "bad.dealer": "condition Zq\u202e\n",
  "world.yaml": WORLD,
  "bad.yaml": `rooms:\n  hall:\n    ${QUOTED}: 1\n    exits: { up: ${QUOTED} }\n`,
  "walk.txt": `${TAINT}\n`,
  "game.dat": inGames("adventure/scott/fixtures/tiny.dat").replace(
    /boathouse|Damp note/g,
    `$& ${TAINT}`,
  ),
  [`${TAINT}.pbn`]: pbn(""),
  "home/saves/trail.json": saveFrom("trail/fixtures/modern.save.json", ({ moves }) => ({
    moves: [moves[0], { kind: "name", names: [TAINT] }, ...moves.slice(2, 7)],
  })),
  "home/saves/election.json": saveFrom("election/fixtures/quick.save.json", (save) => ({
    // A deck with control codes is refused, but one with only these marks is not.
    options: {
      ...save.options,
      deck: save.options.deck.map((card) => ({ ...card, name: REORDERED, quip: REORDERED })),
    },
    moves: save.moves.slice(0, 2),
  })),
  "home/saves/bridge.json": saveFrom("bridge/fixtures/teams.save.json", () => ({
    moves: [{ kind: "noDeal", reason: TAINT }],
  })),
  [`home/saves/${TAINT}.json`]: saveFrom("keys/fixtures/wander.save.json", () => ({ game: TAINT })),
};

/** Fills a sandbox with every kind of file that Parlor reads, with control codes wherever text goes. */
export function taint({ path }) {
  mkdirSync(path("home/saves"), { recursive: true });
  for (const [name, text] of Object.entries(FILES)) writeFileSync(path(name), text);
}
