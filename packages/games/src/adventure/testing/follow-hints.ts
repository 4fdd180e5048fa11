import { pick, pickUp, seeded } from "@parlor/core";
import { expect } from "vitest";
import { INTERPRETERS } from "../compiled.ts";
import { playerOf } from "./player.ts";

/** The stock refusals of both formats. */
const REFUSAL =
  /can't go|can't see any|can't do that|already|beyond my power|too much to carry|don't understand|need a direction|need the name/i;

export async function plainestHint(player) {
  let hint = await player.type("/hint");
  while (hint.includes("Ask again")) hint = await player.type("/hint");
  return hint;
}

async function wander(player, dice, moves) {
  for (let move = 0; move < moves; move++) {
    const { exits, things, inventory } = player.view();
    const deeds = [...things, ...inventory].flatMap(({ suggestions }) => suggestions);
    const lines = dice.draw() < 0.5 ? exits : deeds.map(({ line }) => line);
    await player.type(pick(dice, lines.length > 0 ? lines : ["look"]));
    if (player.outcome()) await player.type("/undo");
  }
}

/**
 * Asks, wanders off, follows a few hints, wanders again, and then follows them to the end. Each must
 * be carried out, and never lead back to where the player has been. Gives the last thing said.
 */
export async function followHints(source, { seed, chance = "random", detour = 8, most = 300 }) {
  const player = playerOf(source, { seed, chance });
  const dice = pickUp(seeded(seed));
  const cells = () => {
    const { format, position } = player.table.playthrough.state;
    return INTERPRETERS[format].cells(position).join();
  };
  let said = "";

  async function follow(steps) {
    const seen = new Set([cells()]);
    for (let step = 0; step < steps && !player.outcome(); step++) {
      const hint = await plainestHint(player);
      if (step === 0 && / undo .* moves?\.$/.test(hint)) {
        await player.type("/undo");
        return follow(steps);
      }
      const line = /Try "(.*?)"/.exec(hint)?.[1];
      expect(line, hint).toBeDefined();
      const { turns } = player.view();
      said = await player.type(line);
      const story = `${seed}, turn ${turns}: ${hint}\n${said}`;
      expect(player.view().turns, story).toBe(turns + 1);
      expect(said.split("\n")[0].slice(0, 40), story).not.toMatch(REFUSAL);
      // Bad luck may set the player back, and the hint has said so.
      if (hint.includes("need some luck")) seen.clear();
      if (!/let a turn pass|"wait"/.test(hint)) expect(seen.has(cells()), story).toBe(false);
      seen.add(cells());
    }
  }

  await plainestHint(player);
  await wander(player, dice, detour);
  await follow(3);
  if (!player.outcome()) await wander(player, dice, detour / 2);
  await follow(most);
  return { outcome: player.outcome(), said };
}
