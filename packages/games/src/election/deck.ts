import type { Card, StateCode } from "@parlor/core/election";
import type { Area, Division, Effect, Region, Water } from "@parlor/core/election/internal";

// A card's words are jokes, never facts. What it does is told from its effects.

const region = (region: Region): Area => ({ kind: "region", region });
const division = (division: Division): Area => ({ kind: "division", division });
const water = (water: Water): Area => ({ kind: "water", water });
const state = (code: StateCode): Area => ({ kind: "state", code });
const around = (code: StateCode): Area => ({ kind: "neighbours", code });
const PICKED: Area = { kind: "state" };
const NEXT_DOOR: Area = { kind: "neighbours" };
const SMALL: Area = { kind: "small" };
const ANYWHERE: Area = { kind: "anywhere" };

const cheer = (steps: number, area: Area): Effect => ({ area, steps });
const grumble = (steps: number, area: Area): Effect => ({ area, steps: -steps });
const gaffe = (steps: number, area: Area): Effect => ({ area, steps, isGaffe: true });

const card = (
  name: string,
  quip: string,
  effects: Effect[],
  extras: Pick<Card, "pick" | "question"> = {},
): Card => ({
  id: name
    .toLowerCase()
    .replace(/[^a-z]+/g, "-")
    .replace(/-$/, ""),
  name,
  quip,
  effects,
  ...extras,
});

// biome-ignore format: a card to a line
export const DECK: readonly Card[] = [
  card("Hair Force One", "Fly in with the top down.", [cheer(1, PICKED)], { pick: ANYWHERE, question: "capital" }),
  card("Stump Speech", "The stump was very moved.", [cheer(4, PICKED)], { pick: region("Midwest") }),
  card("Running Mate", "They will not stop running.", [cheer(2, PICKED)], { pick: region("Northeast"), question: "capital" }),
  card("Pole Vault", "You go way up in the poles.", [cheer(2, PICKED)], { pick: water("Atlantic"), question: "neighbour" }),
  card("Grass Roots", "You mow every lawn in town.", [cheer(2, PICKED)], { pick: region("South") }),
  card("Swing State", "You push every swing at the park.", [cheer(2, PICKED)], { pick: region("West") }),
  card("Cabinet Meeting", "The cups and plates all agree.", [cheer(2, PICKED)], { pick: water("Great Lakes"), question: "capital" }),
  card("Lettuce Vote", "Free salad for everyone!", [cheer(2, PICKED)], { pick: water("Gulf") }),
  card("Whistle-Stop Tour", "Please stop whistling.", [cheer(1, PICKED), cheer(1, NEXT_DOOR)], { pick: region("Midwest") }),
  card("Neigh-bor Day", "You ride a horse door to door.", [cheer(1, NEXT_DOOR)], { pick: region("West"), question: "neighbour" }),
  card("Band Wagon", "There is a real band on it.", [cheer(1, PICKED), cheer(1, NEXT_DOOR)], { pick: division("West South Central") }),
  card("Very Loud Speaker", "They can hear you next door.", [cheer(1, NEXT_DOOR)], { pick: region("Northeast"), question: "neighbour" }),
  card("Row, Row, Row Your Vote", "Gently down the stream.", [cheer(1, NEXT_DOOR)], { pick: water("Mississippi") }),
  card("Oh, Hi, Ohio!", "You wave until your arm is tired.", [cheer(1, state("OH")), cheer(1, around("OH"))], { question: "capital" }),
  card("Pencil-vania", "Your speech has a good point.", [cheer(2, state("PA")), cheer(1, state("NY"))], { question: "neighbour" }),
  card("Cali-for-ya", "And you are for them, too.", [cheer(2, state("CA")), grumble(1, around("CA"))]),
  card("Texts from Texas", "Your phone will not stop buzzing.", [cheer(2, state("TX"))], { question: "capital" }),
  card("Dance Floor-ida", "Your moves win the crowd.", [cheer(2, state("FL")), cheer(1, around("FL"))]),
  card("New York, New Fork", "Free forks with every pie.", [cheer(2, state("NY")), cheer(1, state("NJ"))], { question: "capital" }),
  card("Illi-noise", "Bang the drums! Toot the horns!", [cheer(1, state("IL")), cheer(1, around("IL"))], { question: "neighbour" }),
  card("Mini Soda", "Tiny drinks, big smiles.", [cheer(3, state("MN")), cheer(3, around("MN"))]),
  card("Tennis-see", "You serve the people.", [cheer(1, state("TN")), cheer(1, around("TN")), grumble(1, state("OH"))]),
  card("Color-ado", "You bring crayons for all.", [cheer(2, state("CO")), cheer(2, around("CO"))], { question: "neighbour" }),
  card("Gorgeous Georgia", "They love your hair.", [cheer(3, state("GA")), cheer(2, state("SC")), cheer(2, state("AL"))]),
  card("The Maine Event", "Big show in a small tent.", [cheer(3, division("New England"))]),
  card("Best in the West", "You wear your best vest.", [cheer(1, region("West")), grumble(1, division("New England"))]),
  card("Word of South", "Everyone is talking about you.", [cheer(1, region("South")), grumble(1, region("Northeast")), grumble(1, state("IL"))]),
  card("Corny Jokes", "The crowd is all ears.", [cheer(1, region("Midwest")), grumble(1, state("NY"))]),
  card("Northeast Feast", "You brought seconds.", [cheer(1, region("Northeast"))]),
  card("Peak Performance", "You are hill-arious.", [cheer(2, division("Mountain"))]),
  card("Plain Talk", "You tell it like it is.", [cheer(2, division("West North Central"))]),
  card("Seas the Day", "You make a big splash.", [cheer(1, water("Atlantic")), grumble(1, water("Pacific"))]),
  card("Be More Pacific", "You give lots of details.", [cheer(2, water("Pacific")), grumble(1, water("Gulf"))]),
  card("Mini Gulf", "A hole in one!", [cheer(1, water("Gulf"))]),
  card("Lake It or Not", "They lake you. They really lake you.", [cheer(1, water("Great Lakes")), grumble(1, state("FL"))]),
  card("Spelling Bee", "M-I-S-S-I-S-S-I-P-P-I!", [cheer(1, water("Mississippi")), grumble(1, state("MI"))]),
  card("Small Talk", "Little states, big chat.", [cheer(2, SMALL)]),
  card("Tiny Parade", "The floats fit in your pocket.", [cheer(3, SMALL), grumble(1, state("TX"))]),
  card("Bad Hair Day", "Your rival's hair hides the TV camera.", [gaffe(2, PICKED)], { pick: ANYWHERE }),
  card("Upside-Down Map", "Your rival gets very lost.", [gaffe(1, region("Midwest"))]),
  card("Burp Heard Round the Coast", "Your rival's microphone was on.", [gaffe(1, water("Atlantic")), grumble(1, state("CA"))]),
  card("Wig in the Wind", "Your rival's hair leaves early.", [gaffe(1, region("West"))]),
  card("Seasick Speech", "Your rival turns green.", [gaffe(2, water("Gulf")), grumble(1, state("CA"))]),
  card("Wrong Name", "Your rival says hello to the wrong state.", [gaffe(2, PICKED), gaffe(1, NEXT_DOOR)], { pick: region("Northeast") }),
];
