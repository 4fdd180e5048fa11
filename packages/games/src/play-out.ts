import {
  type Bot,
  begin,
  decisionOf,
  type Playthrough,
  play,
  type Setup,
  unwrap,
  type Vocabulary,
} from "@parlor/core";

/** Lets a bot play every seat to the end, or until `moveLimit` in a game that has no end. */
export function playOut<T extends Vocabulary, State>(
  setup: Setup<T, State>,
  bot: Bot<T>,
  moveLimit: number = Number.POSITIVE_INFINITY,
): Playthrough<T, State> {
  let playthrough = begin(setup);
  while (playthrough.turns.length < moveLimit) {
    const decision = decisionOf(playthrough);
    if (!decision) break;
    playthrough = unwrap(play(playthrough, bot.advise(decision).move));
  }
  return playthrough;
}
