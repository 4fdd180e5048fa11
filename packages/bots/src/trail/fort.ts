import { BULLETS_PER_DOLLAR, FORT_RATE, type Good, mealCost } from "@parlor/core/trail/internal";
import { countBullets, type Hint, spend } from "./advice.ts";
import type { Outlook } from "./outlook.ts";

/** Food for this fortnight and the next comes before bullets and supplies. */
export const URGENT_FOOD = 35;
/** Cash cannot be washed away, so it is not all turned into food at once. */
const MOST_FOOD = 120;
/** Bought beyond the fewest that will do, so that the next fort can be passed by. */
const EXTRA_BULLETS = 400;
const EXTRA_MISC = 15;

/** The whole dollars that raise a stock to a target, both in dollars' worth. */
const priceOf = (stock: number, target: number): number =>
  Math.ceil(Math.max(0, target - stock) / FORT_RATE);

export const priceOfOneMeal = ({ food }: Outlook): number => priceOf(food, mealCost(1));

const priceOfBullets = ({ bullets, fewestBullets }: Outlook): number =>
  priceOf(bullets / BULLETS_PER_DOLLAR, (fewestBullets + EXTRA_BULLETS) / BULLETS_PER_DOLLAR);

const priceOfMisc = ({ misc, fewestMisc }: Outlook): number =>
  priceOf(misc, fewestMisc + EXTRA_MISC);

const keepCash = ({ cash }: Outlook): Hint =>
  spend(0, cash === 0 ? "You have no cash left." : `Keep your $${cash} in case you need a doctor.`);

/** Food is asked about first, so it must leave the money that bullets and supplies will need. */
function buyFood(outlook: Outlook): Hint {
  const { food, cash, spareCash, ampleFood } = outlook;
  const oneMeal = priceOfOneMeal(outlook);
  if (oneMeal > spareCash && cash > 0) {
    const why = `You have $${food} of food, and the smallest meals take $${mealCost(1)}. Eating matters even more than saving for the doctor.`;
    return spend(Math.min(oneMeal, cash), why);
  }
  const wanted = priceOf(food, Math.min(ampleFood, MOST_FOOD));
  if (wanted === 0)
    return spend(0, `Your $${food} of food will do for now, and forts charge more.`);
  if (spareCash === 0) return keepCash(outlook);

  const urgent = Math.min(priceOf(food, URGENT_FOOD), spareCash);
  const leftOver = spareCash - priceOfBullets(outlook) - priceOfMisc(outlook);
  const dollars = Math.max(urgent, Math.min(wanted, leftOver));
  if (dollars === 0) {
    return spend(0, `You have $${food} of food. Save your cash for bullets and supplies.`);
  }
  const total = Math.floor(food + FORT_RATE * dollars);
  return spend(dollars, `You have $${food} of food. At fort prices, this brings it to $${total}.`);
}

function buyBullets(outlook: Outlook): Hint {
  const wanted = priceOfBullets(outlook);
  const stock = countBullets(outlook.bullets);
  if (wanted === 0) return spend(0, `Your ${stock} should be enough.`);
  if (outlook.spareCash === 0) return keepCash(outlook);
  const why = `You have ${stock}. Storms and fights use up hundreds, and you need some left for wolves.`;
  return spend(Math.min(wanted, outlook.spareCash), why);
}

function buyMisc(outlook: Outlook): Hint {
  const wanted = priceOfMisc(outlook);
  if (wanted === 0) return spend(0, `Your $${outlook.misc} of supplies should be enough.`);
  if (outlook.spareCash === 0) return keepCash(outlook);
  const why = `You have $${outlook.misc} of supplies. If they run out, any sickness can kill.`;
  return spend(Math.min(wanted, outlook.spareCash), why);
}

export function adviseAtFort(good: Good, outlook: Outlook): Hint {
  if (good === "food") return buyFood(outlook);
  if (good === "ammo") return buyBullets(outlook);
  if (good === "misc") return buyMisc(outlook);
  return spend(0, "Clothing costs a lot here. Food, supplies and the doctor matter more.");
}
