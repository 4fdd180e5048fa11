import type { Advice, Bot, Decision } from "@parlor/core";
import { BULLETS_TO_SHOOT, MEALS, mealCost, type Trail } from "@parlor/core/trail";

const OUTFIT = { oxen: 260, food: 190, ammo: 50, clothing: 40, misc: 100 } as const;
const LOW_FOOD = 80;

function advise({ prompt, view }: Decision<Trail>, seconds: number): Advice<Trail> {
  if (view.shop) {
    const wanted = view.hasSetOut ? 0 : OUTFIT[view.shop.good];
    const dollars = Math.max(0, Math.min(wanted, Math.floor(view.cash)));
    return { move: { kind: "spend", dollars }, why: "Keep some cash for the doctor." };
  }
  if (prompt.id.startsWith("action_")) {
    return view.food < LOW_FOOD && view.bullets >= BULLETS_TO_SHOOT
      ? { move: { kind: "act", action: "hunt" }, why: "Food is running short." }
      : { move: { kind: "act", action: "continue" }, why: "A stop would cost 45 miles." };
  }
  if (prompt.id === "eat") {
    const meal = MEALS.findLast((meal) => mealCost(meal) <= view.food) ?? 1;
    return { move: { kind: "eat", meal }, why: "Good meals keep sickness away." };
  }
  if (prompt.id === "tactic") {
    const tactic = view.ridersLook === "hostile" ? "attack" : "continue";
    return { move: { kind: "tactic", tactic }, why: "Riders are usually what they seem." };
  }
  if (prompt.id.startsWith("shot_")) return { move: { kind: "shoot", seconds }, why: "Be quick." };
  if (prompt.id === "name_party") return { move: { kind: "name", names: [] }, why: "Any will do." };
  return { move: { kind: "answer", yes: true }, why: "Either answer will do." };
}

export const createGuide = (shotSeconds = 2): Bot<Trail> => ({
  advise: (decision) => advise(decision, shotSeconds),
});
