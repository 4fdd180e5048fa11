import { unwrap } from "@parlor/core";
import { matchOptions } from "@parlor/games/bridge";
import { listingOf } from "@parlor/games/frontend";
import { onTestFinished } from "vitest";
import { freshPersonToken, openRoom, RoomClient } from "../src/client/index.ts";

export const bridge = (chosen = {}) => ({
  game: "bridge",
  options: matchOptions({ strength: "novice", boards: 1, ...chosen }),
});

export const open = async ({ url, hostKey }, opening) =>
  unwrap(await openRoom(url, { hostKey, ...opening }));

/** Comes into a room, and takes a seat if one is named. The visit may have been refused. */
export async function enter(
  { url },
  room,
  name,
  { seat, isHost, token = freshPersonToken() } = {},
) {
  const box = await listingOf(room.game).load();
  const hostToken = isHost ? room.hostToken : undefined;
  const person = new RoomClient(url, box, { room: room.id, token, name, hostToken });
  onTestFinished(() => person.close());
  await person.until(({ status }) => status.kind === "in");
  if (seat) unwrap(await person.act({ kind: "sit", seat }));
  return Object.assign(person, { token });
}

export const gameOf = async (person) => (await person.until(({ game }) => game)).game;

/** Resolves with the scene once it passes the test: by default, on this person's turn or at the end. */
export async function sceneOf(person, test = ({ prompt, outcome }) => prompt || outcome) {
  const game = await gameOf(person);
  while (!test(game.snapshot().scene)) {
    await new Promise((resolve) => {
      const unsubscribe = game.subscribe(() => resolve(unsubscribe()));
    });
  }
  return game.snapshot().scene;
}

export async function say(person, line) {
  await sceneOf(person);
  return person.visit.game.send({ kind: "line", line });
}

/** Plays a person's turns to the end, and gives the moves that were acknowledged. */
export async function playOut(person, choose = ([first]) => first, afterSending = () => {}) {
  const made = [];
  for (let scene = await sceneOf(person); !scene.outcome; scene = await sceneOf(person)) {
    const move = choose(scene.prompt.offer.moves);
    const answering = person.visit.game.send({ kind: "move", move });
    await afterSending();
    const answer = await answering;
    if (answer.kind !== "told") throw new Error(answer.reason);
    made.push(move);
  }
  return made;
}

export const messageOf = (reply) => reply.error?.message;
