import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { playerOf, STUDY } from "./testing/player.ts";

/** Lines to type, separated by bars, and the answer to the last. */
function table(rows) {
  test.each(rows)("%s", async (lines, answer) => {
    const text = await playerOf(STUDY).type(...lines.split(" | "));
    if (typeof answer === "string") expect(text).toBe(answer);
    else expect(text).toMatch(answer);
  });
}

describe("phrasing", () => {
  table([
    ["  TAKE   The Lamp ", "Taken."],
    ["get lantern", "Taken."],
    ["pick up brass lamp", "Taken."],
    ["pick the lamp up", "Taken."],
    ["take lam", /^I don't know the word "lam"/],
    ["d", /^Darkness/],
    ["go down", /^Darkness/],
    ["ne", "That is the window."],
    ["go north-east", "That is the window."],
    ["l", /^Study\nPanelled walls/],
    ["x my hat", "You see nothing special about the hat."],
    ["i", "You have a hat (worn)."],
    ["x me", "You have a hat (worn)."],
    ["z", "Time passes."],
    ["take rope | put rope in niche", "You put the rope in the niche."],
    ["take key | n | unlock gate with brass key", "You unlock the iron gate."],
    ["open box | take coin | give troll coin", /^He pockets it/],
    ["open box | take coin | give coin to troll", /^He pockets it/],
    ["take key | give brass key", "(to the troll)\nThe troll is not interested."],
    ["enter door", /^\(first opening the oak door\)\nHall/],
    ["ask the troll about the old river", "He misses it."],
    ["ask troll about river", "He misses it."],
    ["ask about bridges", "(the troll)\nHe misses it."],
    ["ask troll about weather", "The troll shrugs."],
    ["talk to troll", "You could ask the troll about: bridge."],
    ["ask troll about bridge | talk to him", "You could ask the troll about: bridge or toll."],
    ["say “Open sesame!”", /^The walls part/],
    ["say sesame", "Your words hang in the air."],
  ]);
});

describe("plain English", () => {
  table([
    ["please take the lamp", "Taken."],
    ["Can I take the lamp, please?", "Taken."],
    ["please, go down", /^Darkness/],
    ["I want to go down", /^Darkness/],
    ["i, d", /^You have a hat.*Darkness/s],
    ["please take banana", `I don't know the word "banana".`],
    ["take brass | the lamp please", "Taken."],
    ["where am I?", /^Study/],
    ["look around the room", /^Study/],
    ["check my pockets", "You have a hat (worn)."],
    ["what is the lamp", "The brass lamp is off."],
    ["what's on the desk?", "On the desk is an apple."],
    ["take rope | put rope on the floor", "Dropped."],
    ["take rope | leave rope", "Dropped."],
    ["open up box | take out gem", "Taken."],
    ["open box with my hands", /^You open the box/],
    ["take everything on the desk", "apple: Taken."],
    ["hello", /You could ask the troll/],
    ["say hello to the troll", /^You could ask the troll/],
    ["troll, hello", /^You could ask the troll/],
    ["n | say hello to troll", "Your words hang in the air."],
    ["ask troll where the bridge is", "He misses it."],
    ["say open sesame to the troll", /^The walls part/],
    ["z | do it again | try again | g | score", /in 4 turns/],
    ["take rope and score", /^Taken.\nYou have scored/],
  ]);
});

describe("names by place and by number", () => {
  table([
    ["take the apple on the desk", "Taken."],
    ["take rope on desk", /^I only understood you as far as "take rope"/],
    ["take gem in box", "You can't see any such thing."],
    ["open box | take coins in box", "gold coin: Taken.\ngold coin: Taken."],
    ["open box | take two coins", "gold coin: Taken.\ngold coin: Taken."],
    ["open box | take 1 coin", "Taken."],
    ["open box | take three coins", "You can't see that many."],
    ["n | take one book", "(the red book)\nTaken."],
  ]);
});

describe("questions", () => {
  table([
    ["put | rope | niche", /You put the rope in the niche.$/],
    ["take | clue", `I don't know the word "clue".`],
    ["hang rope", "What do you want to hang the rope on?"],
    ["open", "What do you want to open?"],
    ["x", "What do you want to examine?"],
    ["ask", "Who do you want to ask?"],
    ["talk", /You could ask the troll/],
    ["take brass | score | help | lamp", "Taken."],
    ["put gem in nii | oops niche", "You can't see any such thing."],
  ]);
});

describe("advice", () => {
  table([
    ["wake troll", `I don't know the verb "wake". You won't need it in this story.`],
    ["map", `I don't know the verb "map".`],
    ["go back", /Go by the compass/],
    ["x floor", /only part of the scene/],
    ["look north", `"north" is a way to go. Type it alone to try that way.`],
    ["go to the desk", "You are already within reach of the desk."],
    ["troll, give me the key", `Start with what you want to do, as in "talk to troll".`],
  ]);
});

describe("scope", () => {
  table([
    ["take apple", "Taken."],
    ["take gem", "You can't see any such thing."],
    ["open box", "You open the box. In the box are a gem and two gold coins."],
    ["open box | take gem", "Taken."],
    ["d | take sword", "It is too dark to see any such thing."],
    ["d | take off hat", "You take off the hat."],
    ["take lamp | d | light lamp", /^You turn on the brass lamp.\nCellar\nYou can see a sword/],
  ]);
});

describe("pronouns", () => {
  table([
    ["x rope | take it | drop it", "Dropped."],
    ["take rope and scarf | drop them", "rope: Dropped.\nscarf: Dropped."],
    ["x troll | take rope | show it to him", "The troll is not interested."],
    ["take it", `I don't know what "it" refers to yet.`],
    ["take rope | give it to him", `I don't know who "him" refers to yet.`],
    ["x troll | give it to him", `I don't know what "it" refers to yet.`],
    ["x rope | n | take it", `You can't see "it" (the rope) now.`],
    ["x rope | x scarf | undo | take it | i", "You have a rope and a hat (worn)."],
  ]);
});

describe("several objects", () => {
  table([
    ["take lamp, key and rope", "brass lamp: Taken.\nbrass key: Taken.\nrope: Taken."],
    [
      "take all",
      /^brass lamp: Taken.\nbrass key: Taken.\nrope: Taken.\nscarf: Taken.\napple: Taken.$/,
    ],
    ["take all | take all", "There is nothing to take."],
    ["take all except the lamp, key and apple", "rope: Taken.\nscarf: Taken."],
    ["take rope, lamp | drop all but lamp", "rope: Dropped."],
    ["drop all", "There is nothing to drop."],
    ["open box | take all from box", "gem: Taken.\ngold coin: Taken.\ngold coin: Taken."],
    ["take all from niche", "There is nothing to take from the niche."],
    ["open box | take coins", "gold coin: Taken.\ngold coin: Taken."],
    ["take desk and all except brass", /^desk: You can't take the desk with you.\nrope: Taken./],
    ["n | take all", /hot pie: It is too hot to hold.$/],
    ["take rope and", `Something is missing after "and".`],
    ["take all except", `Something is missing after "except".`],
    ["take rope and sword", "You can't see any such thing."],
    ["push all", "You can only do that with one thing at a time."],
    ["put rope in niche and box", "You can only do that with one thing at a time."],
  ]);
});

describe("chains", () => {
  table([
    ["open box. take gem", /Taken.$/],
    ["open box then take gem", /Taken.$/],
    ["take rope and go down", /^Taken.\nDarkness/],
    ["d, u", /^Darkness.*Study/s],
    ["take rope. frob. take scarf | i", "You have a rope and a hat (worn)."],
    ["z. z. score", /in 2 turns.$/],
    ["hit troll. undo", /restart or quit.$/],
  ]);
});

describe("disambiguation", () => {
  table([
    ["take brass", "Which do you mean, the brass lamp or the brass key?"],
    ["take brass | lamp | i", "You have a brass lamp and a hat (worn)."],
    ["take brass | the second one | i", "You have a brass key and a hat (worn)."],
    ["take brass | both", "brass lamp: Taken.\nbrass key: Taken."],
    ["take brass | wear scarf", /You put on the scarf.$/],
    ["take lamp | take brass", "(the brass key)\nTaken."],
    ["take lamp | drop brass", "(the brass lamp)\nDropped."],
    ["n | take key | i", "You have a hat (worn) and a key."],
    ["n | take ring | i", "You have a hat (worn) and a key ring."],
    ["n | x book | book", "Which do you mean, the red book or the blue book?"],
    ["open box | take coin | take coin", "Taken."],
    ["take", "What do you want to take?"],
    ["take | rope", "Taken."],
    ["take | look", /^Study/],
    ["go | down", /^Darkness/],
    ["take rope | put rope", "What do you want to put the rope in?"],
    ["take rope | put rope | niche", "You put the rope in the niche."],
    ["take rope | put rope | on the desk", "You put the rope on the desk."],
    ["give troll", "What do you want to give the troll?"],
    ["take key | n | unlock gate", "(with the brass key)\nYou unlock the iron gate."],
    ["n | unlock gate", "What do you want to unlock the iron gate with?"],
  ]);
});

describe("again and oops", () => {
  table([
    ["g", "There is nothing to repeat yet."],
    ["z | g | again | score", /in 3 turns/],
    ["open box | take coin | g | i", /two gold coins/],
    ["take brass | lamp | g", "You already have the brass lamp."],
    ["z | try again | again", "Time passes."],
    ["take rope | put rope in nii | oops niche", "You put the rope in the niche."],
    ["take rope | put rop in niche | oops rope", "You put the rope in the niche."],
    ["tkae rope | oops take", "Taken."],
    ["z | oops rope", "There is nothing to correct."],
  ]);
});

describe("implicit actions", () => {
  table([
    ["eat apple", "(first taking the apple)\nYou eat the apple."],
    [
      "put rope in box",
      "(first taking the rope)\n(first opening the box)\nYou put the rope in the box.",
    ],
    ["drop hat", "(first taking off the hat)\nDropped."],
    ["n | e", "The iron gate is locked."],
    ["n | eat pie", "(first taking the hot pie)\nIt is too hot to hold."],
    ["take lamp | light lamp | z | z | d | light lamp", "It has no oil."],
    ["take lamp | light lamp | z | z | d", "Darkness\nIt is too dark to see a thing."],
  ]);
});

describe("errors", () => {
  table([
    ["frobnicate lamp", `I don't know the verb "frobnicate".`],
    ["tkae lamp", `I don't know the verb "tkae". Did you mean "take"?`],
    ["take banana", `I don't know the word "banana".`],
    ["take swrod", `I don't know the word "swrod".`],
    ["x walls", `I don't know the word "walls". It is only part of the scene.`],
    ["take sword", "You can't see any such thing."],
    ["take lamp north", `I only understood you as far as "take lamp", and not "north".`],
    ["take lamp quickly", `I don't know the word "quickly".`],
    ["wait rope", `I only understood you as far as "wait", and not "rope".`],
    ["lamp", `Start with what you want to do, as in "examine brass lamp".`],
    ["go to hall", "Say which direction, such as north or up."],
    ["take desk", "You can't take the desk with you."],
    ["w", "You can't go that way. You can go north or down."],
  ]);

  test("neither they, questions nor meta commands take a turn", async () => {
    const player = playerOf(STUDY);
    await player.type("", "frob", "take sword", "take brass", "score", "help", "hint", "save");
    await player.type("transcript", "restore", "exits");
    expect(player.view().turns).toBe(0);
    await player.type("take desk");
    expect(player.view().turns).toBe(1);
  });

  test("no run of its own words makes it throw, or say nothing", async () => {
    const words =
      `take put in on all except and , . then it them him lamp brass coin coins box troll
      ask about give to the oops g again n go open with from say " 1 both / undo hat of but`.split(
        /\s+/,
      );
    const line = fc
      .array(fc.constantFrom(...words), { maxLength: 6 })
      .map((some) => some.join(" "));
    await fc.assert(
      fc.asyncProperty(fc.array(line, { maxLength: 12 }), async (lines) => {
        const player = playerOf(STUDY);
        for (const one of lines) expect(await player.type(one)).toMatch(/^(?!.*undefined)./s);
      }),
      { seed: 5, numRuns: 400 },
    );
  });
});
