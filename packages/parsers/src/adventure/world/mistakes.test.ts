import { describe, expect, it } from "vitest";
import { MANOR, mistakes } from "./testing/worlds.ts";

it("reports every mistake at once, in the order of the file, with its place", () => {
  const source = `rules:
  - instead: put lamp in chset
    say: "A sign says {coin}."
things:
  lamp: { in: celler, is: [ligth] }
  chest:
    description: It says: keep out.
rooms:
  cellar:
    exits: { nroth: cellar }
counters: { coins: { max: 9 } }
`;
  expect(mistakes(source)).toEqual([
    "2:26 no thing called 'chset'; did you mean 'chest'?",
    "3:24 no counter called 'coin'; did you mean 'coins'?",
    "5:15 no room or thing called 'celler'; did you mean 'cellar'?",
    "5:28 no trait called 'ligth'; did you mean 'light'?",
    "7:25 YAML takes ': ' for the start of a value; if this is text, put it all in quotes",
    "10:14 no direction called 'nroth'; did you mean 'north'?",
  ]);
});

describe("one slip gives one message", () => {
  it.each([
    ["up: hall", "up: hal", "no room called 'hal'; did you mean 'hall'?"],
    ["rooms:", "room:", "a world has no key 'room'; did you mean 'rooms'?"],
    ["things:", "objects:", "a world has no key 'objects'; it takes 'title', "],
    ["verbs:", "actions:", "a world has no key 'actions'"],
    ["carry: 4", "carry: 4.5", "expected a whole number from 1 to 32000, but found '4.5'"],
    ["dark: true", "dark: very", "expected true or false, but found 'very'"],
    ["up: hall", "up: [hall]", "expected the room's name, but found a list"],
    ["up: hall", "up:hall", "put a space after the colon"],
    ["west: {", "north: {", "'north' is already on line 24"],
    ["container, closed", "contaner, closed", "did you mean 'container'?"],
    ["container, closed", "container, supporter", "both 'container' and 'supporter'"],
    ["light, off", "on, off", "nothing can be both 'on' and 'off'"],
    ["container, closed", "closed", "'chest' cannot hold things"],
    ["chest: { in: hall", "chest: { in: chest", "'chest' cannot be inside itself"],
    [
      "boots: {",
      "bag: { in: box, is: container }\n  box: { in: bag, is: container }\n  boots: {",
      "'bag' is inside itself, by way of 'box'",
    ],
    ["{ to: hall, door: oak door }", "hall", "has the door 'oak door', so this way back needs it"],
    ["hall, door: oak door", "hall, door: oak dor", "did you mean 'oak door'?"],
    ["is: locked,", "in: hall,", "is a door, so its exits say where it is"],
    ["is: locked,", "is: edible, is: locked,", "'is' is already on line 36"],
    ["is: locked,", "is: container,", "is a door, so it cannot be 'container'"],
    ["rope: {", "rope: { key: key,", "'rope' has a key but nothing to lock"],
    ["rope: {", "rope: { on: hall,", "has both 'in' and 'on'"],
    ["boots: {", "boots: { in: hall,", "is worn, so it starts on the player"],
    ["boots: {", "player: {", "'player' cannot be a name"],
    ["boots: {", "old well of souls: {", "is already a room, on line 7"],
    ["boots: {", "~: {", "has no word that a player could type"],
    ["is: scenery,", "", "can be in several rooms only if it is 'scenery'"],
    ["set: rung", "open: rope", "'rope' has no lid"],
    ["set: rung", "lock: chest", "'chest' has no lock"],
    ["set: rung", "switch-on: rope", "'rope' has no switch"],
    ["set: rung", "set: rnug", "no flag called 'rnug'; did you mean 'rung'?"],
    ["set: rung", "set: whirring", "no flag called 'whirring'; declare it under 'flags:'"],
    ["end: won", "end: feast", "no ending called 'feast'; declare it under 'endings:'"],
    ["light, off", "lantern, off", "no trait called 'lantern'; a thing can be 'fixed', "],
    ["rope: {", "rope: { fixed: true,", "a thing has no key 'fixed'; write 'is: [fixed]'"],
    ["set: rung", "remove: walls", "2 rooms have scenery called 'walls'"],
    ["set: rung", "remove: hall", "'hall' is a room, and a thing is needed here"],
    ["set: rung", "has: rope", "conditions go under 'if'"],
    ["set: rung", "count: { coins: 10 }", "from 0 to 9, but found '10'"],
    ["set: rung", "every: turn", "cannot have both 'after' and 'every'"],
    ["set: rung", "if: rung", "expected conditions, such as"],
    ["set: rung", "if:", "expected conditions, but found none"],
    ["set: rung", "if: { wearing: rope }", "'rope' cannot be worn"],
    ["set: rung", "if: { in: { rope: here } }", "use 'near'"],
    ["end: won", "end: win", "no ending called 'win'; did you mean 'won'?"],
    ["max: 9", "max: 32001", "to 32000, but found '32001'"],
    ["max: 9, ", "", "a counter needs 'max'"],
    ["start: 2", "start: 12", "from 0 to 9, but found '12'"],
    ["turns: 3, ", "", "a timer needs 'turns'"],
    ["{ has: rope }", "{ chance: 5 }", "'chance' works only in"],
    ["{ off: lamp }", "{ not: { dark: true } }", "darkness cannot depend on 'dark'"],
    [" if: { has: rope },", "", "'else' is never said"],
    ["else: It is too far.", "say: It is too far.", "'say' stands alone"],
    ["after: say xyzzy", "once: true", "a rule needs 'instead', 'after' or 'every: turn'"],
    ["    start: fuse\n", "", "this rule does nothing"],
    ["every: turn", "every: day", "expected 'turn', but found 'day'"],
    ["say xyzzy", "tkae rope", "no verb called 'tkae'; did you mean 'take'?"],
    ["say xyzzy", "put rope", "'put rope' could mean "],
    ["say xyzzy", "go nroth", "no direction called 'nroth'; did you mean 'north'?"],
    ["say xyzzy", "jump twice", "fits no phrase of that verb"],
    ["give, push:", "jump:", "'jump' is not a verb that is done to a thing"],
    ["nudge THING", "THING nudge", "a phrase must begin with a word"],
    ["nudge THING", "nudge OBJECT", "'OBJECT' is no slot"],
    ["nudge THING", "nudge DIRECTION", "cannot take both THING and DIRECTION"],
    ["nudge THING", "nudge THING, held: OTHER", "no phrase of this verb has OTHER"],
    ["man, proper", "container", "has topics but cannot talk"],
    ["result: lost", "result: died", "expected 'won', 'lost' or 'ended'"],
  ])("%j as %j", (right, wrong, message) => {
    expect(mistakes(MANOR.replace(right, wrong))).toEqual([expect.stringContaining(message)]);
  });
});

it.each([
  ["key", "'brass key' or 'iron key'"],
  ["Mrs Finch", "'librarian'"],
  ["the torch", "'lamp'"],
  ["poles", "'beans'"],
])("a rule that says %j, as a player would, is told the thing's key", (nickname, keys) => {
  const source = `rooms: { hall: { scenery: { "beans, poles": Tall. } } }
things:
  brass key: { in: hall }
  iron key: { in: hall }
  librarian: { name: Mrs Finch }
  lamp: { words: [torch] }
rules: { instead: push ${nickname}, say: No. }`;
  expect(mistakes(source)).toEqual([expect.stringContaining(`as it is declared: ${keys}`)]);
});

describe("names the cause when YAML has split text", () => {
  it.each([
    ["say: It slips.", "say: It slips, and falls, twice.", "the comma before 'and falls' ends"],
    ["Speak.,", "Well, speak.,", "inside [ ], the comma before this splits the sentence"],
    ["Panelled.", "It says: hello.", "YAML takes ': ' for the start of a value"],
    ["say: It slips.", "say: It says: no.", "': '"],
    ["Panelled.", "Panelled, and\n        it says: hello.", "continues the text above"],
    ["You have {coins} coins.", "It says: hello.", "YAML takes 'It says:' for a key"],
    ["Panelled.", "Panel #3 is loose.", "' #' starts a comment"],
    ["Panelled.", "Press the # key.", "' #' starts a comment"],
    ["Panelled.", '"Hello," it says.', "begins with a quotation mark"],
    ["Panelled.", "“It says: hello.”", "curly quotes"],
    ["Panelled.", "{coins} panels.", "text that begins with '{' must be put in quotes"],
    ["Panelled.", "{coins}", "text that begins with '{' must be put in quotes"],
    ["Panelled.", "*Creak*", "quote text that begins with '*'"],
    ["Panelled.", "!Creak", "text that begins with '!'"],
    ["walls: Wet.", 'walls: "Wet.', "10:14 this is never closed"],
    ["flags: [rung]", "flags: [rung", "50:8 this is never closed by a ]"],
    ["    dark: true", "\tdark: true", "8:1 this line is indented with a tab"],
    ["    dark: { off", "   dark: { off", "30:4 this line is not indented like"],
    ["author: Parlor", "author Parlor", "2:1 expected 'key: value'"],
    ["flags:", "---\nflags:", "'---' starts another"],
  ])("%j as %j", (right, wrong, message) => {
    expect(mistakes(MANOR.replace(right, wrong))).toEqual([expect.stringContaining(message)]);
  });
});

it("stops at a hundred mistakes, and counts the rest", () => {
  const rooms = Array.from({ length: 2500 }, (_, index) => `  r${index}: { exits: { up: x } }`);
  const found = mistakes(`rooms:\n${rooms.join("\n")}`);
  expect(found).toHaveLength(101);
  expect(found[0]).toBe("2:22 no room called 'x'");
  expect(found.at(-1)).toBe("101:23 and about 2400 more after this");
});

describe("a standard verb keeps what its action needs", () => {
  const withVerb = (verb: string) => mistakes(`rooms: { a: {} }\nverbs:\n  ${verb}`);

  it.each([
    ["take: { phrases: [yoink] }", "3:21 'take' needs THING in every phrase"],
    ["put-in: { phrases: [stow THING] }", "3:23 'put-in' needs OTHER in every phrase"],
    ["unlock: { phrases: [jimmy THING] }", "3:23 'unlock' needs OTHER in every phrase"],
    ["go: { phrases: [wander] }", "3:19 'go' needs DIRECTION in every phrase"],
    ["take: { held: THING }", "3:17 'held' takes a thing first"],
  ])("and refuses %j", (verb, message) => {
    expect(withVerb(verb)).toEqual([expect.stringContaining(message)]);
  });

  it.each([
    "take: { phrases: [yoink THING] }",
    "push: { phrases: [heave] }",
    "read: { held: THING }",
  ])("and allows %j", (verb) => {
    expect(withVerb(verb)).toEqual([]);
  });
});

it("lets a thing start inside 64 others, and no more", () => {
  const nest = (boxes: number) => {
    const box = (n: number) => `  box${n + 1}: { in: box${n}, is: container }\n`;
    return `rooms: { box0: {} }\nthings:\n${Array.from({ length: boxes }, (_, n) => box(n)).join("")}`;
  };
  expect(mistakes(nest(65))).toEqual([]);
  expect(mistakes(nest(200))).toEqual(["68:16 'box66' is inside more than 64 things"]);
});
