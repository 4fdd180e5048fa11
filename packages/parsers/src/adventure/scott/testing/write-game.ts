// Writes small games in the file format, by its own numbers, for tests to read and play.

interface ActionDraft {
  /** "VERB NOUN", "VERB" for any noun, or an occurrence's chance: 0 for a continuation. */
  on: string | number;
  /** Each is a condition's code and its argument. */
  if?: [code: number, argument?: number][];
  with?: number[];
  do: number[];
}

export interface GameDraft {
  actions?: ActionDraft[];
  /** From ordinal 19 and ordinal 7 on: after those that every game has. */
  verbs?: string[];
  nouns?: string[];
  /** From room 1 on. */
  rooms?: [text: string, ...exits: number[]][];
  /** From message 1 on. */
  messages?: string[];
  items?: [text: string, place: number][];
  limit?: number;
  treasures?: number;
  wordLength?: number;
  light?: number;
}

const VERBS = "AUTO GO LOOK INVENTORY SCORE WAIT TRY SET SAY . GET *TAKE . . . . . . DROP".split(
  " ",
);
const NOUNS = "ANY NORTH SOUTH EAST WEST UP DOWN".split(" ");

/** LOOK, INVENTORY, SCORE and WAIT, after a game's own actions. */
const USUAL: ActionDraft[] = [
  { on: "LOOK", do: [64] },
  { on: "INVENTORY", do: [66] },
  { on: "SCORE", do: [65] },
  { on: "WAIT", do: [] },
];

const DEFAULTS = {
  actions: [],
  verbs: [],
  nouns: ["KEY", "ROPE", "GEM", "LAMP", "STATUE"],
  rooms: [
    ["hall", 2],
    ["garden", 0, 1],
    ["*Limbo", 0, 0, 0, 0, 1],
  ],
  messages: ["Yes.", "No.", "Maybe."],
  items: [
    ["Key/KEY/", -1],
    ["Rope/ROPE/", 1],
    ["*Gem*/GEM/", 2],
    ["Statue", 0],
  ],
  limit: -1,
  treasures: 1,
  wordLength: 3,
  light: -1,
} satisfies GameDraft;

const padded = (numbers: number[], length: number) => {
  if (numbers.length > length) throw new Error(`More than ${length} in ${numbers}`);
  return Array.from({ length }, (_, index) => numbers[index] ?? 0);
};

function ordinalIn(list: string[], word: string) {
  if (!list.includes(word)) throw new Error(`${word} is not in the game's words`);
  return list.indexOf(word);
}

function packAction(action: ActionDraft, verbs: string[], nouns: string[]) {
  const [verb, noun = "ANY"] = String(action.on).split(" ");
  const words =
    typeof action.on === "number"
      ? action.on
      : 150 * ordinalIn(verbs, verb) + ordinalIn(nouns, noun);
  const conditions = (action.if ?? []).map(([code, argument = 0]) => 20 * argument + code);
  const parameters = (action.with ?? []).map((parameter) => 20 * parameter);
  const [a, b, c, d] = padded(action.do, 4);
  return [words, ...padded([...conditions, ...parameters], 5), 150 * a + b, 150 * c + d].join(" ");
}

/** One record a line. The player starts in room 1, which is also the treasure room. */
export function writeGame(draft: GameDraft = {}): string {
  const game = { ...DEFAULTS, ...draft };
  const verbs = [...VERBS, ...game.verbs];
  const nouns = [...NOUNS, ...game.nouns];
  const actions = [...game.actions, ...USUAL];
  const pairs = Math.max(verbs.length, nouns.length);
  const header = [
    [0, game.items.length - 1, actions.length - 1, pairs - 1, game.rooms.length, game.limit],
    [1, game.treasures, game.wordLength, game.light, game.messages.length, 1],
  ];
  return [
    header.flat().join(" "),
    ...actions.map((action) => packAction(action, verbs, nouns)),
    ...Array.from({ length: pairs }, (_, n) => `"${verbs[n] ?? "."}" "${nouns[n] ?? "."}"`),
    '0 0 0 0 0 0 "store"',
    ...game.rooms.map(([text, ...exits]) => `${padded(exits, 6).join(" ")} "${text}"`),
    ...["", ...game.messages].map((message) => `"${message}"`),
    ...game.items.map(([text, place]) => `"${text}" ${place}`),
    ...actions.map(() => '""'),
    "100 1 0\n",
  ].join("\n");
}
