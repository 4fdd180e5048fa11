import type { Advice, Decision, Vocabulary } from "@parlor/core";
import { listingOf } from "@parlor/games/frontend";

export interface BotTask {
  readonly game: string;
  readonly decision: Decision<Vocabulary>;
}

export async function advise({ game, decision }: BotTask): Promise<Advice<Vocabulary>> {
  const box = await listingOf(game)?.load();
  if (!box) throw new Error(`There is no game called ${game}`);
  return box.bot.advise(decision);
}
