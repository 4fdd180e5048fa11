import { EventEmitter } from "node:events";
import { ok } from "@parlor/core";
import { listingOf } from "@parlor/games/frontend";
import { expect, onTestFinished, test, vi } from "vitest";
import { TOO_BUSY, TOO_FAST } from "../refusal.ts";
import { RoomClient } from "./room-client.ts";
import { connect } from "./socket.ts";

vi.mock("./socket.ts", async (original) => ({ ...(await original()), connect: vi.fn() }));

test("what came too soon is sent again, unchanged and in order, until it is taken", async () => {
  const box = await listingOf("keys").load();
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const events = new EventEmitter();
  const replies = [ok(null), TOO_FAST, TOO_BUSY, TOO_BUSY, ok(null), ok(null)];
  const sent = [];
  connect.mockReturnValue({
    on: events.on.bind(events),
    emit(_, message, acknowledge) {
      sent.push(message);
      acknowledge(replies.shift());
    },
  });
  const client = new RoomClient("http://localhost/", box, { room: "room", token: "token" });
  events.emit("connect");
  const answers = Promise.all([client.act({ kind: "start" }), client.act({ kind: "reopen" })]);
  expect(client.visit.delay).toMatch("too many messages");
  await vi.runAllTimersAsync();
  expect(await answers).toEqual([ok(null), ok(null)]);
  const [, start, , reopen] = sent;
  expect(sent.slice(1)).toEqual([start, start, reopen, start, reopen]);
  expect([start.action.kind, reopen.action.kind]).toEqual(["start", "reopen"]);
  expect(client.visit.delay).toBeNull();
});
