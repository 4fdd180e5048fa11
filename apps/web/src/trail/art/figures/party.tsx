import type { VNode } from "preact";
import { hue, mix } from "../palette.ts";
import { Line, Place, type Placement } from "../place.tsx";
import { Ox } from "./ox.tsx";
import { DAUGHTER, FATHER, MOTHER, Person, SON } from "./person.tsx";
import { Wagon } from "./wagon.tsx";

/** A wagon behind one yoke of oxen, from 112 left of the origin to 112 right of it. */
export function Team(at: Placement): VNode {
  return (
    <Place {...at}>
      <Ox x={-72} y={-3} scale={0.9} coat={hue.bark} yoked />
      <Line d="M10-26-80-38" colour={hue.bark} width={3} />
      <Ox x={-60} scale={0.94} yoked />
      <Wagon x={46} />
    </Place>
  );
}

/** The whole outfit, 420 long. Emigrants walked, to spare the oxen. */
export function Party(at: Placement): VNode {
  return (
    <Place {...at}>
      <Ox x={-134} y={-3} scale={0.9} coat={mix(hue.bark, hue.wood, 0.4)} yoked />
      <Line d="M-140-38q45 12 90 0" colour={hue.bark} width={1.6} />
      <Ox x={-122} scale={0.94} coat={mix(hue.tan, hue.wood, 0.35)} yoked />
      <Team x={40} />
      <Person who={FATHER} x={-198} y={4} arm="reach" walking>
        <Line d="M-14 -8-17-58" colour={hue.bark} width={1.6} />
      </Person>
      <Person who={SON} x={24} y={8} walking />
      <Person who={MOTHER} x={176} y={4} scale={0.96} walking />
      <Person who={DAUGHTER} x={200} y={6} arm="reach" walking />
    </Place>
  );
}
