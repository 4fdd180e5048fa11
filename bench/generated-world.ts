// A world of any size for the benchmarks: a square of rooms, furnished as an author might.

const PLACES = ["hall", "cellar", "gallery", "pantry", "chapel", "study", "vault"];
const AIRS = ["Dust hangs in the light", "Water drips somewhere", "A draught stirs the cobwebs"];
const COLOURS = ["red", "green", "blue", "grey", "black", "white", "brown"];
const TRINKETS = ["coin", "ring", "book", "candle", "spoon", "bell", "comb", "cup", "map"];

const THING_EVERY = 3;
const SCENERY_EVERY = 4;
const DOOR_EVERY = 20;
const CHEST_EVERY = 30;
const RULE_EVERY = 15;

const pick = (words: readonly string[], index: number): string => words[index % words.length] ?? "";

const roomName = (index: number): string => `${pick(PLACES, index)} ${index}`;
const trinketName = (index: number): string =>
  `${pick(COLOURS, index)} ${pick(TRINKETS, index / THING_EVERY)} ${index}`;

/** The player starts in the northwest corner, with a thing to take and a shut door to the east. */
export function generateWorld(rooms: number): string {
  const width = Math.ceil(Math.sqrt(rooms));
  const indexes = Array.from({ length: rooms }, (_, index) => index);
  const every = (step: number): number[] => indexes.filter((index) => index % step === 0);
  const leadsEast = (index: number): boolean =>
    index >= 0 && (index + 1) % width !== 0 && index + 1 < rooms;
  /** Through the east wall of the room `wall`. */
  const wayTo = (to: number, wall: number): string =>
    wall % DOOR_EVERY === 0 ? `{ to: ${roomName(to)}, door: door ${wall} }` : roomName(to);

  function* room(index: number): Generator<string> {
    yield `  ${roomName(index)}:`;
    yield `    description: A stone ${pick(PLACES, index)}, older than the house above it. ${pick(AIRS, index)}.`;
    if (index % SCENERY_EVERY === 0) {
      yield "    scenery:";
      yield "      walls, stones: They are cold, and a little damp.";
    }
    yield "    exits:";
    if (index >= width) yield `      north: ${roomName(index - width)}`;
    if (index + width < rooms) yield `      south: ${roomName(index + width)}`;
    if (leadsEast(index)) yield `      east: ${wayTo(index + 1, index)}`;
    if (leadsEast(index - 1)) yield `      west: ${wayTo(index - 1, index - 1)}`;
  }

  const trinket = (index: number): string[] => [
    `  ${trinketName(index)}:`,
    `    in: ${roomName(index)}`,
    "    description: Someone once thought a great deal of it.",
  ];
  const chest = (index: number): string =>
    `  chest ${index}: { in: ${roomName(index)}, is: [container, closed, fixed] }`;
  const door = (index: number): string => `  door ${index}: { description: It is made of oak. }`;
  const rule = (index: number): string[] => [
    `  - after: take ${trinketName(index)}`,
    `    if: { at: ${roomName(index)} }`,
    "    once: true",
    '    say: "That makes {finds} before this one."',
    "    add: { finds: 1 }",
    "    score: 1",
  ];

  return [
    `title: ${rooms} Rooms`,
    "counters:",
    "  finds: { max: 32000 }",
    "rooms:",
    ...indexes.flatMap((index) => [...room(index)]),
    "things:",
    ...every(THING_EVERY).flatMap(trinket),
    ...every(CHEST_EVERY).map(chest),
    ...every(DOOR_EVERY).filter(leadsEast).map(door),
    "rules:",
    ...every(RULE_EVERY).flatMap(rule),
    "",
  ].join("\n");
}
