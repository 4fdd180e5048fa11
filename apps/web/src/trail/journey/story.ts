import type { Trail, TrailEvent } from "@parlor/core/trail";
import { type Beat, type Passage, say } from "@parlor/games";
import { trailBox } from "@parlor/games/trail";
import type { Notice } from "@parlor/games/trail/frontend";
import { QUIET_FORTNIGHT } from "@parlor/games/trail/frontend";
import type { Weather } from "../art/land/landscape.tsx";
import type { PictureId } from "../art/picture.tsx";

/** A picture and the words that go with it. */
export interface Episode {
  readonly picture: PictureId;
  readonly passages: readonly Passage[];
}

const PICTURES: Readonly<
  Record<Notice | "welcome" | "instructions" | "outfitted" | "died", PictureId>
> = {
  welcome: "store",
  instructions: "travel",
  outfitted: "travel",
  oxen_too_low: "store",
  oxen_too_high: "store",
  negative_amount: "store",
  overspent: "store",
  fort_reached: "fort",
  fort_refused: "fort",
  too_few_bullets: "hunt_miss",
  meal_refused: "low_food",
  low_food: "low_food",
  doctor_paid: "doctor",
  hunt_perfect: "hunt_hit",
  hunt_hit: "hunt_hit",
  hunt_miss: "hunt_miss",
  riders_look_hostile: "riders",
  riders_look_friendly: "riders",
  riders_passed: "riders",
  riders_were_friendly: "riders",
  riders_were_hostile: "fight",
  fight_won: "fight",
  fight_slow: "fight",
  fight_wounded: "fight",
  breakdown: "breakdown",
  ox_lamed: "ox_lamed",
  broken_arm: "broken_arm",
  ox_strays: "ox_strays",
  child_lost: "child_lost",
  bad_water: "bad_water",
  rain: "rain",
  cold_warm: "cold",
  cold_underdressed: "cold",
  bandits: "bandits",
  bandits_rob: "bandits",
  bandits_beaten: "bandits",
  bandits_wound: "bandits",
  fire: "fire",
  fog: "fog",
  snake: "snake",
  river: "river",
  animals: "animals",
  animals_quick: "animals",
  animals_slow: "animals",
  hail: "hail",
  forage: "forage",
  illness_mild: "illness",
  illness_bad: "illness",
  illness_serious: "illness",
  rough_country: "mountains",
  mountain_slow: "mountains",
  mountain_damage: "breakdown",
  mountain_lost: "mountain_lost",
  pass_clear: "pass",
  blizzard: "blizzard",
  died: "grave",
  kin_remark: "grave",
  condolences: "grave",
};

/** For a prompt that no event led up to. */
const PROMPT_PICTURES: Readonly<Record<string, PictureId>> = {
  eat: "meal",
  shot_hunt: "hunt",
  shot_riders: "fight",
  funeral: "grave",
  next_of_kin: "grave",
};

const WEATHERS: Partial<Record<TrailEvent["kind"], Weather>> = {
  rain: "rain",
  hail: "hail",
  fog: "fog",
  blizzard: "snow",
  cold_warm: "snow",
  cold_underdressed: "snow",
};

export const pictureForPrompt = (id: string): PictureId | undefined => PROMPT_PICTURES[id];

export const weatherOf = ({ events }: Beat<Trail>): Weather =>
  events.map(({ kind }) => WEATHERS[kind]).findLast(Boolean) ?? "clear";

/** Tells one move as a strip of pictures. The date and the ledger have places of their own. */
export function episodesOf({ events, view }: Beat<Trail>): Episode[] {
  const episodes: Episode[] = [];
  if (events[0]?.kind === "date") {
    episodes.push({ picture: "travel", passages: [say(QUIET_FORTNIGHT)] });
  }
  for (const event of events) {
    if (event.kind === "date" || event.kind === "status" || event.kind === "arrived") continue;
    const picture = PICTURES[event.kind];
    const passages = trailBox.wording.narrate(event, view).filter(({ tone }) => tone !== "heading");
    const earlier = episodes.at(-1)?.picture === picture ? episodes.pop() : undefined;
    episodes.push({ picture, passages: [...(earlier?.passages ?? []), ...passages] });
  }
  return episodes;
}
