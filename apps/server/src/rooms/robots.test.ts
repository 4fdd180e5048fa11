import { ok } from "@parlor/core";
import { bridgeBox, matchOptions } from "@parlor/games/bridge";
import { expect, onTestFinished, test, vi } from "vitest";
import { Robots } from "./robots.ts";
import { RoomState } from "./state.ts";

const PASS = { kind: "call", call: "P" };
const NO_TRICKS = { S: 0, H: 0, D: 0, C: 0, NT: 0 };
const ANALYSIS = {
  kind: "analysis",
  table: { N: NO_TRICKS, E: NO_TRICKS, S: NO_TRICKS, W: NO_TRICKS },
  mistakes: [],
};

const passIn = ({ offer }) => offer.moves.find(({ call = "P" }) => call === "P");

/** South's robots pass, and the field never finishes. */
function sitSouth() {
  const options = { ...matchOptions({ scoring: "matchpoints" }), hasSeparateScreens: true };
  const state = new RoomState({ setup: { options } }, bridgeBox);
  function apply(...events) {
    state.apply({ events });
    robots.run();
    return vi.advanceTimersByTimeAsync(0);
  }
  async function commit(decide) {
    void apply(...(decide().value?.events ?? []));
    return ok(null);
  }
  const thinkers = {
    think: async ({ view, prompt }) => ({ move: view.task ? ANALYSIS : passIn(prompt) }),
    thinkAhead: () => new Promise(() => {}),
    timers: globalThis,
  };
  const robots = new Robots({ state, visitors: new Set(["Ann"]), commit }, thinkers, vi.fn());
  return { state, apply, start: { kind: "started", rulesVersion: 1, options, seed: "pairs" } };
}

test("after an undo or a fresh start, the robots do not wait for the field that was due", async () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const { state, apply, start } = sitSouth();
  const change = (changes) => apply({ kind: "changed", changes });
  await apply({ kind: "joined", name: "Ann", seat: "S" }, start);
  await change([{ kind: "move", move: PASS }]);
  expect(state.turn).toBe("referee");

  await change(state.game.proposeUndo("S"));
  await change([{ kind: "move", move: { kind: "call", call: "1C" } }]);
  // Two passes before 1♣ and three after it, and then the opening lead.
  expect(state.game.playthrough.turns.length).toBe(7);

  await change(state.game.proposeUndo("S"));
  await change([{ kind: "move", move: PASS }]);
  await apply({ kind: "reopened", options: start.options }, start);
  expect(state.turn).toBe("S");
});
