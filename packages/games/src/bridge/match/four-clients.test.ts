import { begin } from "@parlor/core";
import { cardsPlayed, PACK, partnerOf, SEATS } from "@parlor/core/bridge";
import { expect, test } from "vitest";
import { overTheWire } from "../../laws/json.ts";
import { Room } from "../../session/room.ts";
import { bridgeBox } from "./box.ts";
import { matchOptions } from "./options.ts";

const SEED = "four at a table";

/** A screen on another machine: it knows only the text that it has been sent. */
function connect(room, viewer) {
  const client = room.join(viewer);
  const screen = {
    received: [JSON.stringify(client.snapshot())],
    snapshot: overTheWire(client.snapshot()),
  };
  client.subscribe((update) => {
    screen.received.push(JSON.stringify(update));
    screen.snapshot = overTheWire(update).snapshot;
  });
  screen.send = async (request) => {
    const answer = JSON.stringify(await client.send(overTheWire(request), screen.snapshot.seq));
    screen.received.push(answer);
    return JSON.parse(answer);
  };
  return screen;
}

const cardsNamedTo = ({ received }) => {
  const text = received.join();
  return PACK.filter((card) => text.includes(`"${card}"`));
};

test("four clients play a board, and none is sent a card before the Laws allow", async () => {
  const options = matchOptions({
    people: SEATS,
    boards: 1,
    strength: "novice",
    hasSeparateScreens: true,
  });
  const start = begin({ game: bridgeBox.game, options, seed: SEED });
  const { deal } = start.state.snapshot.board.board;
  const room = new Room(bridgeBox, start, { policy: () => ({ hint: true }) });
  const players = SEATS.map((seat) => connect(room, { kind: "player", seats: [seat] }));
  const screens = [...players, connect(room, { kind: "spectator" })];
  const prompted = () => screens.filter(({ snapshot }) => snapshot.scene.prompt);
  const cardsBy = { N: 0, E: 0, S: 0, W: 0 };

  while (screens[0].snapshot.scene.view.turn) {
    const { play } = screens[0].snapshot.scene.view.board;
    const played = play ? cardsPlayed(play) : [];
    const open = played.length > 0 ? [...played, ...deal[partnerOf(play.contract.declarer)]] : [];
    for (const [place, screen] of screens.entries()) {
      const allowed = [...open, ...(deal[SEATS[place]] ?? [])];
      expect(cardsNamedTo(screen)).toEqual(PACK.filter((card) => allowed.includes(card)));
    }

    expect(prompted()).toHaveLength(1);
    const [mover] = prompted();
    const { move } = (await mover.send({ kind: "hint" })).advice;
    const meddler = screens.find((screen) => screen !== mover);
    expect(await meddler.send({ kind: "move", move })).toMatchObject({ kind: "refused" });
    if (move.kind === "card") cardsBy[mover.snapshot.scene.seat] += 1;
    expect(await mover.send({ kind: "move", move })).toMatchObject({ kind: "told" });
  }

  await expect.poll(() => prompted().length).toBe(1);
  const { debrief } = screens[0].snapshot.scene.view;
  const { declarer } = debrief.here.result.contract;
  expect([cardsBy[declarer], cardsBy[partnerOf(declarer)], debrief.here.cards.length]).toEqual([
    26, 0, 52,
  ]);
  expect(debrief.board.deal).toEqual(deal);
  expect(debrief.there).not.toBeNull();
  for (const player of players) await player.send({ kind: "line", line: "next" });
  for (const [place, { snapshot, received }] of screens.entries()) {
    expect(snapshot.scene.view).toMatchObject({ debrief, you: SEATS[place] ?? null });
    expect(snapshot.scene.outcome).not.toBeNull();
    expect(received.join()).not.toContain(SEED);
  }
});
