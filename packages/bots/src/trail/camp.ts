import { BULLETS_TO_SHOOT, mealCost, STOP_MILES } from "@parlor/core/trail/internal";
import { act, countBullets, type Hint } from "./advice.ts";
import type { Aim } from "./aim.ts";
import { priceOfOneMeal, URGENT_FOOD } from "./fort.ts";
import type { Outlook } from "./outlook.ts";

/** With less to spend, a fort is not worth the miles. */
const WORTHWHILE_CASH = 15;
/** With this much to spend, one fort brings more food than two hunts. */
const PLENTY_OF_CASH = 100;
/** Enough to reach the next fort, even if a river or a fire takes its share. */
const FOOD_BETWEEN_FORTS = 75;

const hasBulletsToHunt = ({ bullets }: Outlook): boolean => bullets >= BULLETS_TO_SHOOT;

const isHunter = (outlook: Outlook, aim: Aim): boolean =>
  aim !== "slow" && hasBulletsToHunt(outlook);

/** The food below which a stop is worth its miles. */
const foodWanted = ({ isLate, leanFood, ampleFood }: Outlook): number =>
  isLate ? Math.min(leanFood, FOOD_BETWEEN_FORTS) : ampleFood;

function avoidStarving(outlook: Outlook, isFortNear: boolean): Hint {
  const plight = `You have $${outlook.food} of food, and the smallest meals take $${mealCost(1)}.`;
  if (isFortNear && outlook.cash >= priceOfOneMeal(outlook)) {
    return act("fort", `${plight} The fort is the one sure way to get more.`);
  }
  if (hasBulletsToHunt(outlook)) return act("hunt", `${plight} Hunting is your only hope.`);
  return act("continue", `${plight} Sadly, you have no way to buy or hunt enough.`);
}

/** What a fort is needed for, or `null` if it can be passed by. */
function errandAtFort(outlook: Outlook, aim: Aim): string | null {
  const { food, bullets, misc, spareCash, isLate } = outlook;
  if (spareCash < WORTHWHILE_CASH) return null;
  const buysFood = isLate || spareCash >= PLENTY_OF_CASH || !isHunter(outlook, aim);
  const lacksFood = buysFood && food < Math.min(foodWanted(outlook), FOOD_BETWEEN_FORTS);
  const lacksBullets = bullets < outlook.fewestBullets;
  const lacksMisc = misc < outlook.fewestMisc;

  if (!lacksFood && !lacksBullets && !lacksMisc) return null;
  if (lacksFood || food < URGENT_FOOD) return `$${food} of food`;
  return lacksBullets ? countBullets(bullets) : `$${misc} of supplies`;
}

function reasonToHunt({ food, weeksToGo, isLate }: Outlook): string {
  if (isLate || food < FOOD_BETWEEN_FORTS) {
    return `You have $${food} of food, and a river or a fire can take up to $40. Hunt before it runs out.`;
  }
  return `You have $${food} of food and about ${weeksToGo} weeks to go. Stock up while there is time, since some hunts miss.`;
}

function reasonToPressOn(outlook: Outlook): string {
  const { food, bullets, isLate } = outlook;
  if (food >= foodWanted(outlook)) {
    return isLate
      ? `Winter is coming, and a stop costs ${STOP_MILES} miles. Your $${food} of food will do for now.`
      : `Your $${food} of food is plenty, and a stop costs ${STOP_MILES} miles.`;
  }
  return hasBulletsToHunt(outlook)
    ? `A hunt costs ${STOP_MILES} miles, and slow shots mostly miss. Make your $${food} of food last.`
    : `You have ${countBullets(bullets)}, and a hunt needs ${BULLETS_TO_SHOOT}. Make your $${food} of food last.`;
}

export function adviseInCamp(outlook: Outlook, isFortNear: boolean, aim: Aim): Hint {
  if (outlook.food < mealCost(1)) return avoidStarving(outlook, isFortNear);
  if (outlook.isLastStretch) {
    return act("continue", "Oregon is close, and you have food for these two weeks.");
  }
  const errand = isFortNear ? errandAtFort(outlook, aim) : null;
  if (errand) {
    const why = `You have only ${errand}, with about ${outlook.weeksToGo} weeks to go. You can spare $${outlook.spareCash} to stock up.`;
    return act("fort", why);
  }
  if (isHunter(outlook, aim) && outlook.food < foodWanted(outlook)) {
    return act("hunt", reasonToHunt(outlook));
  }
  return act("continue", reasonToPressOn(outlook));
}
