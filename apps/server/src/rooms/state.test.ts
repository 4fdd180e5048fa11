import { bridgeBox, matchOptions } from "@parlor/games/bridge";
import { expect, test } from "vitest";
import { RoomState } from "./state.ts";

const pass = { kind: "changed", changes: [{ kind: "move", move: { kind: "call", call: "P" } }] };

test("a wish to undo outlasts a robot's move, and lapses with a person's", () => {
  const options = { ...matchOptions({ people: ["N", "S"] }), hasSeparateScreens: true };
  const state = new RoomState({ setup: { options } }, bridgeBox);
  for (const [at, seat] of ["N", "S"].entries())
    state.apply({
      events: [
        { kind: "joined", name: seat },
        { kind: "sat", person: at + 1, seat },
      ],
    });
  state.apply({ events: [{ kind: "started", rulesVersion: 1, options, seed: "undo" }] });
  state.apply({ events: [pass], cause: { person: 1, id: "a" } });
  state.apply({ events: [{ kind: "undoAsked", person: 1 }], cause: { person: 1, id: "b" } });
  state.apply({ events: [pass] });
  expect(state.undo).toEqual({ by: 1, agreed: [1] });
  state.apply({ events: [pass], cause: { person: 2, id: "c" } });
  expect(state.undo).toBeNull();
});
