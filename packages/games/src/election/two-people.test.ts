import { begin } from "@parlor/core";
import { expect, test } from "vitest";
import { createHandOver } from "../session/hand-over.ts";
import { Room } from "../session/room.ts";
import { electionBox, electionOptions } from "./box.ts";
import { DECK } from "./deck.ts";

const textOf = (passages) => passages.map(({ text }) => text).join(" ");

async function seated(chosen = {}) {
  const deck = DECK.filter((card) => card.question);
  const options = electionOptions({ rival: "human", turns: 2, deck, ...chosen });
  const room = new Room(electionBox, begin({ game: electionBox.game, options, seed: "two" }));
  const client = room.join();
  const scene = () => client.snapshot().scene;
  async function play(count) {
    const answer = await client.send({ kind: "move", move: scene().prompt.offer.moves[0] });
    return count > 1 ? play(count - 1) : answer;
  }
  await play(4);
  return { room, client, scene, play, handOver: createHandOver(client) };
}

test("undo stops at the start of your own turn, in every week and after the count", async () => {
  const { client, scene, play } = await seated();
  for (let turn = 0; turn <= 4; turn++) {
    const { moveCount } = client.snapshot();
    if (turn < 4) {
      await play(1);
      expect((await client.send({ kind: "undo" })).kind).toBe("told");
    }
    expect(scene().canUndo).toBe(false);
    expect((await client.send({ kind: "line", line: "undo" })).reason).toContain("your own turn");
    expect(client.snapshot().moveCount).toBe(moveCount);
    if (turn < 4) await play(2);
  }
  expect(scene().outcome).not.toBeNull();
});

test("the news waits for both players, also on resuming, and can be read again", async () => {
  const { room, client, play, handOver } = await seated();
  const reread = () => client.send({ kind: "line", line: "News" });
  expect((await reread()).reason).toContain("no news");
  const { passages } = await play(4);
  expect(textOf(handOver.withoutNews(passages))).toBe(
    "Quiz answered! The news will tell how it went.",
  );
  for (const one of [handOver, createHandOver(room.join())]) {
    expect(one.notice()).toBe("Both players, come and see the news!");
    expect(textOf(one.finish())).toMatch(
      /(quiz right|Good try).*(quiz right|Good try).*played.*played/,
    );
    expect(one.notice()).toContain("No peeking");
    expect(one.finish()).toEqual([]);
    expect(one.notice()).toBeNull();
  }
  await play(1);
  await client.send({ kind: "undo" });
  expect(handOver.notice()).toBeNull();
  await play(2);
  expect((await reread()).passages).toEqual(passages.slice(1, 5));
  await play(2);
  expect(handOver.notice()).toBe("Both players, come and see election night!");
  expect(createHandOver(room.join()).notice()).toBeNull();
});

test("a save's summary names the rules, the rival and the week, and then the count", async () => {
  const { scene, play } = await seated();
  const summary = () => electionBox.wording.summarise(scene().view);
  expect(summary()).toMatch(
    /^Flip Flapjack in The .* against .*, week 1 of 2 \(quick, two people\)$/,
  );
  await play(8);
  const [, won, lost] = / beat .*, (\d+) to (\d+) /.exec(summary());
  expect(Number(won) + Number(lost)).toBe(538);
});
