import { isDeepStrictEqual } from "node:util";
import { begin, entriesOf, pick, play, replay, unwrap } from "@parlor/core";

const TRIES = 20;

/** The deck with new words on each card that the viewer has neither held nor heard of. */
function otherDeck(moments, viewer) {
  const seen = moments.flatMap(({ state: { snapshot } }) => [
    ...(snapshot.hands[viewer] ?? []),
    ...snapshot.news.map(({ card }) => card),
  ]);
  const isSeen = (card) => seen.some(({ id }) => id === card.id);
  return moments[0].options.deck.map((card) => (isSeen(card) ? card : { ...card, quip: "Twin." }));
}

/** Plays the turns, with a random move for each that is secret. `null` if the turn falls otherwise. */
function playOtherwise(start, turns, isSecret, dice) {
  let playthrough = start;
  for (const [at, { seat, move }] of turns.entries()) {
    const prompt = start.game.prompt(playthrough.state);
    if (prompt?.seat !== seat) return null;
    const next = play(playthrough, isSecret(seat, at) ? pick(dice, prompt.offer.moves) : move);
    if (!next.ok) return null;
    playthrough = next.value;
  }
  return playthrough;
}

/** A rival's quiz takes draws, so other plans may change the viewer's own luck. That is no twin. */
const lotOf = ({ state: { prompt, snapshot } }, viewer) => [
  prompt?.seat,
  snapshot.turnsLeft,
  snapshot.hands[viewer],
  snapshot.plans.filter(({ seat }) => seat === viewer),
  snapshot.question?.seat === viewer && snapshot.question,
];

/** The same race with other unseen cards, and other plans and answers for the rival's week. */
export function twin(playthrough, viewer, dice) {
  const { game, options, seed, state } = playthrough;
  const moments = [...replay(playthrough)];
  const start = begin({ game, options: { ...options, deck: otherDeck(moments, viewer) }, seed });
  const turns = entriesOf(playthrough.turns);
  const week = moments.findLastIndex(({ events }) =>
    events.some(({ kind }) => kind === "weekBegan"),
  );
  // On one screen the computer's quizzes are told at once.
  const hasSecrets = week >= 0 && state.prompt && (viewer === null || options.hasSeparateScreens);
  for (let tries = 0; hasSecrets && tries < TRIES; tries++) {
    const other = playOtherwise(start, turns, (seat, at) => seat !== viewer && at >= week, dice);
    if (other && isDeepStrictEqual(lotOf(other, viewer), lotOf(playthrough, viewer))) return other;
  }
  return turns.reduce((before, { move }) => unwrap(play(before, move)), start);
}
