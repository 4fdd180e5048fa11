import { describe, expect, it } from "vitest";
import { INTERPRETERS } from "./compiled.ts";
import { playerOf, worldFile } from "./testing/player.ts";

const SOURCE = worldFile("rhubarb.yaml");
const WALK = worldFile("rhubarb.walk").trim().split("\n");

const newPlayer = () => playerOf(SOURCE, { chance: "never" });

/** A player who has followed the walkthrough up to, but not including, this command. */
async function before(command) {
  expect(WALK).toContain(command);
  const player = newPlayer();
  await player.type(...WALK.slice(0, WALK.indexOf(command)));
  return player;
}

/** What each room's description mentions, but for the places that its exits lead to. */
const NOUNS = {
  Kitchen: "Gran, range, foot, stool, wireless, dresser, calendar",
  Pantry: "shelves, jam, CANDLES, BUTTONS, SAGO, sack, carrots",
  "Front Room": "photograph, piano, chair, window, chapel hat, snap tin",
  Yard: "Snow, sills, paths, trenches, sheet of ice, pump",
  "Cart Shed": "sledge, heap of straw, goose, Alderman, lantern",
  Paddock: "snow, apple tree, fence, bucket, sun, field, chair, ledger, Bishop, collar, sky",
  "Packing Shed": "bench, wall, rhyme, beam, boxes, curtain",
  "Long Shed": "roof, Rhubarb, beds, pink sticks, yellow leaves, plank, roots",
  "Far End": "plank, iron stove, wall, sacking",
  "Behind the Sacking": "stall, doors, bedstead, straw, grey pony, coal hatch, Mr. Sobol, snow",
  "Farm Gate": "poster, gate, road, hill, village",
  "Hill Road": "road, drift, Ackroyd's lorry, note, tailboard",
  "Pit Row": "houses, snowman, miner's helmet, Institute",
  "Miners' Institute": "silk banner, wall, chess game, table, rule book, desk",
  "Beck Bridge": "bridge, beck, Footprints, boots, pit gates",
  Allotments: "sprouts, snow, window, pigeon loft, path, board, prizes",
  "Pigeon Loft": "pigeons, boxes, oil heater, Mr. Sobol, crate, sock, throat, slate, knee",
  "Pit Yard": "wheel, stars, snow, spokes, Mr. Sobol, rails, shovel",
  "Pit Office": "tea chests, desk, telephone, Miss Tranter, ledger, mittens, reward form",
  "Pithead Baths": "hall, clothes, roof, rope, pulley, wall, hook, collar, chute, basket, towels",
  "Boiler House": "boilers, stairs",
  Gallery: "ledge, baths, winch, floor, sign, mouth, towel chute, stairs",
  Turntable: "tracks, iron plate, crank, coal tub, slag heap",
  Stables: "stalls, names, pegs, wall, whitewash",
  "Tunnel Mouth": "rails, hill, brick arch, grille, tub, Bishop, ears, Mr. Sobol",
  "The Long Straight": "tunnel, props, roof, Bishop, hoof, ground, tub, rock, Dust, side track",
  "Five Ways": "roads, rails, Mr. Sobol, Bishop, lantern",
  "Rigg Halt": "platform, hut, notice, signal, Bishop, tub, line, steam, Special, drifts",
};

/** Types a line and takes it back. Gives `null` if the game took no turn over it. */
async function peek(player, line) {
  const before = player.table.playthrough;
  const answer = await player.type(line);
  if (player.table.playthrough.turns.length === before.turns.length) return null;
  // Undo would replay the game from a checkpoint each time.
  player.table.jump(before);
  return answer;
}

describe("The Rhubarb Special", () => {
  it("is won with every point by its walkthrough, each line of which is understood", async () => {
    const player = newPlayer();
    await player.type(...WALK);
    expect(player.outcome()).toBe("won");
    expect(player.view()).toMatchObject({ score: { points: 100, most: 100 }, turns: WALK.length });
  });

  it("is lost by signing for the reward, as the form warns", async () => {
    const player = await before("ask tranter about rule 41");
    expect(await player.type("read form")).toContain("the story is over");
    expect(await player.type("sign form")).toContain("a whole pound");
    expect(player.outcome()).toBe("lost");
  });

  it("is lost by driving Bishop on a third time, after a warning", async () => {
    const player = await before("wait");
    expect(await player.type("south", "say vio")).toContain("it will end badly");
    expect(player.outcome()).toBeNull();
    expect(await player.type("south")).toContain("Bishop did try to tell you");
    expect(player.outcome()).toBe("lost");
  });

  it("takes the collar away from a player who uses the stairs, and offers it again", async () => {
    const player = await before("turn winch");
    await player.type("turn winch", "down", "southwest", "north", "take collar");
    expect(player.held()).not.toContain("collar");
    await player.type("south", "northeast", "up", "turn winch", "enter chute", "take collar");
    expect(player.held()).toContain("collar");
  });

  it.each([
    ["pour kettle on ice", ["melt ice", "use kettle on key", "pour water", "thaw key with kettle"]],
    ["take lantern", ["shoo goose", "get lamp", "move goose"]],
    ["light lantern", ["light candle", "light lamp from fire", "use lantern on range"]],
    ["twist rhubarb", ["turn stick", "twist stalks"]],
    ["pull sacking", ["look behind sacking", "move sacks", "open curtain"]],
    ["ask gran about pony", ["talk to gran", "tell gran about bishop"]],
    ["give mints to bishop", ["feed pony", "offer horse mint", "use mints on pony"]],
    ["show tally to sobol", ["give tally to Mr. Sobol", "show tally"]],
    ["ask tranter about rule 41", ["say rule 41", "quote rule 41", "ask clerk about exercise"]],
    ["grease crank", ["oil gears", "put grease on turntable", "rub grease into cogs"]],
    ["put muffler on bishop", ["blindfold pony", "cover eyes with scarf", "tie scarf over eyes"]],
    ["say vio", ["vyo", 'say "vio" to Bishop', "shout veeo"]],
    ["put out lantern", ["blow out candle", "turn lamp off", "cover lantern"]],
    ["wave lantern", ["stop train", "swing lamp", "wave lantern at train"]],
    ["remove collar", ["unbuckle collar", "take collar off Bishop", "free pony"]],
  ])("gives the points for %s in other words too", async (command, others) => {
    const player = await before(command);
    for (const line of others) {
      expect(await peek(player, line), line).toContain("score goes up");
    }
  });

  it("has three nudges at every step, and the plainest names a command still to come", async () => {
    const player = newPlayer();
    for (const [step, command] of WALK.entries()) {
      const nudges = INTERPRETERS.yaml.nudges(player.table.playthrough.state.position);
      expect(new Set(nudges).size, `before ${command}`).toBe(3);

      const advice = nudges[2].match(/[A-Z]{2,}(?: [A-Z\d]{2,})*/g) ?? [];
      const isToCome = (words) => WALK.slice(step).some((line) => line.startsWith(words));
      expect(advice.map((words) => words.toLowerCase()).some(isToCome), nudges[2]).toBe(true);
      await player.type(command);
    }
  });

  it("lets the player examine whatever a room's description mentions", async () => {
    const player = newPlayer();
    const unseen = new Map(Object.entries(NOUNS).map(([room, list]) => [room, list.split(", ")]));
    const descriptions = new Set();
    for (const command of WALK) {
      const { name, isDark } = player.view().room;
      const description = await peek(player, "look");
      if (!isDark && !descriptions.has(description)) {
        descriptions.add(description);
        const mentioned = unseen.get(name).filter((noun) => description.includes(noun));
        for (const noun of mentioned) {
          expect(await peek(player, `examine ${noun}`), `${noun} in ${name}`).not.toBeNull();
        }
        const rest = unseen.get(name).filter((noun) => !mentioned.includes(noun));
        unseen.set(name, rest);
      }
      await player.type(command);
    }
    expect([...unseen].filter(([, nouns]) => nouns.length > 0)).toEqual([]);
  });
});
