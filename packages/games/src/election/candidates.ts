import type { ElectionView, Seat } from "@parlor/core/election";
import type { Hairdo, Party } from "@parlor/core/election/internal";

export const TITLE = "Hair to the Chief";

export interface PartyStory {
  readonly name: string;
  readonly candidate: string;
  readonly slogan: string;
}

export const PARTY_STORIES: Readonly<Record<Party, PartyStory>> = {
  pancake: { name: "Pancake Party", candidate: "Flip Flapjack", slogan: "We can do batter!" },
  pajama: { name: "Pajama Party", candidate: "Dot Snoozeworth", slogan: "Five more minutes!" },
  pool: { name: "Pool Party", candidate: "Sandy Splash", slogan: "Everybody in!" },
  dance: { name: "Dance Party", candidate: "Sal Sashay", slogan: "A step in the right direction!" },
  search: { name: "Search Party", candidate: "Seymour Clues", slogan: "We will look into it!" },
  costume: { name: "Costume Party", candidate: "Miss Terry Guest", slogan: "Time for a change!" },
};

export const HAIRDO_NAMES: Readonly<Record<Hairdo, string>> = {
  beehive: "The Beehive",
  spikes: "The Porcupine",
  wave: "The Big Wave",
  pigtails: "The Pigtails",
  bedhead: "The Bed Head",
  mullet: "The Mullet",
  cloud: "The Cloud",
  dome: "The Capitol Dome",
};

export function candidateName(
  { candidates }: Pick<ElectionView, "candidates">,
  seat: Seat,
): string {
  const { party } = candidates[seat];
  if (party) return PARTY_STORIES[party].candidate;
  return seat === "first" ? "Player 1" : "Player 2";
}
