import { entriesOf, unwrap } from "@parlor/core";
import { openSave } from "@parlor/games";
import { BUNDLED, openAdventure } from "@parlor/games/adventure";
import { electionOptions } from "@parlor/games/election";
import { expect, test } from "vitest";
import { findRoom } from "../src/client/index.ts";
import { bridge, enter, gameOf, messageOf, open, playOut, say, sceneOf } from "./people.ts";
import { serve } from "./serve.ts";

const BIDDING = { practice: { kind: "bidding" } };
const callsSeenBy = ({ visit }) => visit.game.snapshot().scene.view.board.auction.calls;
const seatsSeenBy = ({ visit }) => visit.room.seats.map(({ person, isRobot }) => person ?? isRobot);

/** Four people at a board that North deals. North is the host. */
async function fourAtBridge(server) {
  const room = await open(server, bridge(BIDDING));
  const people = [];
  for (const seat of "NESW")
    people.push(await enter(server, room, seat, { seat, isHost: seat === "N" }));
  unwrap(await people[0].act({ kind: "start" }));
  await Promise.all(people.map(gameOf));
  return { room, people };
}

test("at matchpoints, opponents each get their own percentage, and no other table before the end", async () => {
  const server = await serve();
  const pair = (number) => ({
    number,
    base: "sayc",
    notrump: { min: 15, max: 17 },
    strength: "novice",
  });
  const field = [2, 3].map((number) => ({ NS: pair(number), EW: pair(number) }));
  const room = await open(server, bridge({ ...BIDDING, scoring: "matchpoints", field }));
  const people = [];
  for (const seat of "NE")
    people.push(await enter(server, room, seat, { seat, isHost: seat === "N" }));
  unwrap(await people[0].act({ kind: "start" }));
  await Promise.all(people.map((person) => playOut(person)));
  const [north, east] = await Promise.all(people.map(gameOf));
  const early = entriesOf(east.history()).filter(({ view }) => view.sheet.length === 0);
  expect(early.some(({ view }) => view.fieldProgress?.finished === 1)).toBe(true);
  expect(JSON.stringify(early)).not.toMatch(/robots|traveller|tasksAhead/);

  const { debrief, sheet } = north.snapshot().scene.view;
  const [ours, ...others] = debrief.traveller.tables.map(({ scores }) => scores.NS);
  const won = others.reduce((sum, score) => sum + 1 + Math.sign(ours - score), 0);
  expect([others.length, sheet[0].matchpoints]).toEqual([2, { NS: won, EW: 4 - won }]);
  const { passages } = await east.send({ kind: "line", line: "score" });
  expect(JSON.stringify(passages)).toContain(`you have ${25 * (4 - won)}%`);
});

test("two partners find a room by its code, play a board with robots, keep it and play again", async () => {
  const server = await serve();
  const room = await open(server, { ...bridge(BIDDING), seed: "tuesday" });
  const typed = room.code.toLowerCase().replace("-", " ").replaceAll("0", "o");
  expect(unwrap(await findRoom(server.url, typed)).id).toBe(room.id);
  const ann = await enter(server, room, "Ann", { seat: "S", isHost: true });
  const bob = await enter(server, room, "ann");
  expect(messageOf(await bob.act({ kind: "sit", seat: "S" }))).toBe("Ann has that seat.");
  expect(messageOf(await bob.act({ kind: "start" }))).toBe("Only the host can do that.");
  await bob.act({ kind: "sit", seat: "N" });
  await ann.act({ kind: "start" });
  expect(seatsSeenBy(ann)).toEqual([2, true, 1, true]);
  expect(ann.visit.room.people.map(({ name }) => name)).toEqual(["Ann", "ann 2"]);
  expect(messageOf(await ann.keep())).toMatch("No game has been finished");

  await Promise.all([playOut(ann), playOut(bob)]);
  const save = unwrap(await bob.keep());
  expect(save.seed).toBe("tuesday");
  const { playthrough } = unwrap(await openSave(save));
  expect(playthrough.game.view(playthrough.state, "N")).toEqual((await sceneOf(bob)).view);
  expect((await bob.visit.game.query("debriefs")).value).toHaveLength(1);
  expect((await bob.visit.game.send({ kind: "export" })).save).toEqual(save);

  const first = bob.visit.game;
  await ann.act({ kind: "start" });
  const { game, room: again } = await bob.until(({ game }) => game !== first);
  expect([game.seats, game.snapshot().seed, again.phase]).toEqual([["N"], null, "playing"]);
  expect(unwrap(await bob.keep())).toEqual(save);
});

test("a room from a terminal starts when its seats are taken, and the election is played out", async () => {
  const server = await serve();
  const options = electionOptions({ rival: "human", turns: 2 });
  const room = await open(server, { game: "election", options, startsWhenFull: true });
  const first = await enter(server, room, "A", { seat: "first" });
  expect(first.visit.room.phase).toBe("lobby");
  const second = await enter(server, room, "B", { seat: "second" });
  await Promise.all([playOut(first), playOut(second)]);
  expect((await sceneOf(first)).outcome).toEqual((await sceneOf(second)).outcome);
});

test("nobody moves for another, and a stale move does nothing", async () => {
  const server = await serve();
  const { room, people } = await fourAtBridge(server);
  const [north, east] = people;
  const watcher = await enter(server, room, "Watcher");
  const pass = { kind: "move", move: { kind: "call", call: "P" } };
  expect((await east.visit.game.send(pass)).reason).toBe("It is not your turn yet.");
  expect((await watcher.visit.game.send(pass)).reason).toBe("You are only watching this game.");
  const twice = await Promise.all([north.visit.game.send(pass), north.visit.game.send(pass)]);
  expect(twice.map(({ kind }) => kind).sort()).toEqual(["refused", "told"]);
  await east.until(({ turn }) => turn === "E");
  expect(callsSeenBy(east)).toEqual(["P"]);
  await east.act({ kind: "sit", seat: null });
  await north.act({ kind: "sit", seat: null });
  expect(messageOf(await north.act({ kind: "sit", seat: "E" }))).toMatch(
    "seen another seat's cards",
  );
});

test("an undo is put to the other people, and hints wait for the host", async () => {
  const { people } = await fourAtBridge(await serve());
  const [north, east, south, west] = people;
  await say(north, "1C");
  await say(east, "1H");
  await sceneOf(south);
  expect((await south.visit.game.send({ kind: "hint" })).reason).toBe(
    "Hints are off in this game.",
  );
  await north.act({ kind: "set", settings: { allowsHints: true } });
  await south.until(({ room }) => room.settings.allowsHints);
  await expect.poll(() => south.visit.game.snapshot().can.hint).toBe(true);
  expect((await south.visit.game.send({ kind: "hint" })).advice.move.kind).toBe("call");

  for (const lastAgrees of [false, true]) {
    await north.visit.game.send({ kind: "undo" });
    expect(north.visit.room.undo).toEqual({ by: 1, awaiting: [2, 3, 4] });
    expect(messageOf(await north.act({ kind: "answerUndo", agrees: true }))).toMatch("No undo");
    for (const other of [east, south]) await other.act({ kind: "answerUndo", agrees: true });
    await west.act({ kind: "answerUndo", agrees: lastAgrees });
    await north.until(({ room }) => room.undo === null);
    expect(callsSeenBy(west)).toEqual(lastAgrees ? [] : ["1C", "1H"]);
  }
  expect((await say(north, "1D")).kind).toBe("told");
});

test("words on a call reach only the opponents, and chat reaches all until it is turned off", async () => {
  const server = await serve();
  const { room, people } = await fourAtBridge(server);
  const [north, east] = people;
  const watcher = await enter(server, room, "Watcher");
  await say(north, "2C");
  expect(messageOf(await east.act({ kind: "remark", about: "1/0", text: "x" }))).toMatch(
    "your own",
  );
  await north.act({ kind: "remark", about: "1/0", text: "Precision" });
  await east.act({ kind: "chat", text: " <b>good\x1b[2J\u202e luck</b> " });
  const everyone = [...people, watcher];
  await Promise.all(
    everyone.map((one) => one.until(({ chat }) => chat.some(({ about }) => !about))),
  );
  expect(everyone.map(({ visit }) => visit.chat.length)).toEqual([2, 2, 1, 2, 1]);
  expect(east.visit.chat).toMatchObject([
    { name: "N", text: "Precision", about: { label: "North's 2♣" } },
    { name: "E", text: "<b>good [2J luck</b>" },
  ]);
  await north.act({ kind: "set", settings: { hasChat: false } });
  expect(messageOf(await east.act({ kind: "chat", text: "hello" }))).toMatch("turned the chat off");
});

test("the host locks, removes, lends a seat to a robot, shows hands and deletes", async () => {
  const server = await serve();
  const { room, people } = await fourAtBridge(server);
  const [host, east, south, west] = people;
  const watcher = await enter(server, room, "Watcher");
  const handsShown = () =>
    Object.values(watcher.visit.game.snapshot().scene.view.board.hands).filter(Boolean);
  expect(handsShown()).toHaveLength(0);
  await host.act({ kind: "set", settings: { isLocked: true, showsHands: true } });
  await expect.poll(handsShown).toHaveLength(4);
  expect((await enter(server, room, "Late")).visit.status.refusal.message).toMatch("locked");

  expect(messageOf(await host.act({ kind: "robot", seat: "E", isOn: true }))).toBe(
    "E is in that seat.",
  );
  east.close();
  await host.until(({ room }) => !room.people[1].isPresent);
  await host.act({ kind: "robot", seat: "E", isOn: true });
  await say(host, "P");
  await sceneOf(south);
  const back = await enter(server, room, undefined, { token: east.token });
  expect([back.visit.game.seats, callsSeenBy(back).length]).toEqual([["E"], 2]);
  expect((await back.act({ kind: "robot", seat: "E", isOn: false })).ok).toBe(true);

  await host.act({ kind: "remove", person: 4 });
  expect((await west.until(() => false)).status.refusal.message).toMatch("removed");
  expect((await enter(server, room, "W", { token: west.token })).visit.status.kind).toBe("out");
  expect(messageOf(await south.act({ kind: "delete" }))).toBe("Only the host can do that.");
  await host.act({ kind: "delete" });
  expect((await south.until(() => false)).status.refusal.message).toMatch("deleted");
  expect((await findRoom(server.url, room.id)).error.kind).toBe("noRoom");
});

test("an adventure is watched, and its undo, redo, questions and restart outlast the server", async () => {
  const server = await serve();
  const options = unwrap(
    openAdventure("cloak", BUNDLED.find(({ name }) => name === "cloak").source),
  );
  const room = await open(server, { game: "adventure", options, startsWhenFull: true });
  const player = await enter(server, room, "Player", { seat: "player" });
  const watcher = await enter(server, room, "Watcher");
  for (const line of ["w", "restart", "yes", "s. n", "w", "undo", "undo", "redo", "drop"])
    await say(player, line);
  const typed = ({ visit }) =>
    entriesOf(visit.game.history()).flatMap(({ answer }) => answer?.move.words ?? []);
  await expect.poll(() => typed(watcher)).toEqual(typed(player));
  expect(typed(player).slice(0, 2)).toEqual(["s", "n"]);

  await server.stop();
  const again = await enter(await serve([], server.home), room, undefined, { token: player.token });
  expect(entriesOf(again.visit.game.history())).toEqual(entriesOf(player.visit.game.history()));
  expect(again.visit.game.snapshot().scene).toEqual(player.visit.game.snapshot().scene);
});

test("with the host away, a player gives a seat to a robot, which lets the people replay a board", async () => {
  const server = await serve();
  const options = bridge({ ...BIDDING, people: ["N", "S"] });
  const room = await open(server, { ...options, startsWhenFull: true });
  const host = await enter(server, room, "Host", { seat: "N", isHost: true });
  const ann = await enter(server, room, "Ann", { seat: "S" });
  const watcher = await enter(server, room, "Watcher");
  const lend = { kind: "robot", seat: "N", isOn: true };
  await gameOf(ann);
  await host.act({ kind: "sit", seat: null });
  expect(messageOf(await ann.act(lend))).toBe("Only the host can do that.");
  host.close();
  await ann.until(({ room }) => room.seats[0].canSwitch);
  expect(messageOf(await watcher.act(lend))).toBe("Only the host can do that.");
  unwrap(await ann.act(lend));
  while ((await sceneOf(ann)).prompt.id !== "next_board") await say(ann, "P");
  await ann.visit.game.send({ kind: "move", move: { kind: "replay" } });
  expect((await sceneOf(ann)).view.isReplay).toBe(true);
});
