import type { VNode } from "preact";
import { Barrel } from "../figures/gear.tsx";
import { Team } from "../figures/party.tsx";
import { FATHER, Person } from "../figures/person.tsx";
import { Wagon } from "../figures/wagon.tsx";
import { Birds, Outdoors, sprinkle } from "../land/backdrop.tsx";
import { Boulder, Hills, lee, Peak } from "../land/landforms.tsx";
import { Flower, Pine, Tree } from "../land/plants.tsx";
import { strokesAt } from "../land/scatter.ts";
import { Cloud, Sky, Sun } from "../land/sky.tsx";
import { hue, mix } from "../palette.ts";
import { Line } from "../place.tsx";

const RANGE = mix(hue.slate, hue.plum, 0.35);

export function Travel(): VNode {
  return (
    <Outdoors
      mood="day"
      sky={
        <>
          <Sun x={44} y={40} colour={hue.cream} />
          <Cloud x={176} y={32} scale={0.8} colour={hue.snow} />
          <Birds x={84} y={40} colour={hue.bark} />
        </>
      }
    >
      <path d="M0 132q120-6 240 0v13q-120 4-240 0z" fill={hue.sand} />
      <Team x={126} y={139} scale={0.85} />
      {sprinkle(12, 154, 162).map(({ x, y, chance }) => (
        <Flower key={x} x={x} y={y} scale={0.7} colour={chance > 0.5 ? hue.cream : hue.gold} />
      ))}
    </Outdoors>
  );
}

export function RiverCrossing(): VNode {
  return (
    <Outdoors mood="day">
      <Tree x={22} y={106} scale={0.9} colour={hue.grass} />
      <Tree x={58} y={106} scale={0.55} colour={hue.grass} />
      <Hills skyline={[108, 106, 109]} colour={mix(hue.water, hue.sky, 0.5)} />
      <Team x={122} y={144} scale={0.92} tilt={3} />
      <Hills skyline={[120, 115, 122, 117, 124, 117, 123, 114, 121, 116]} colour={hue.water} />
      <Barrel x={190} y={142} scale={0.8} tilt={70} />
      <Hills
        skyline={[142, 147, 140, 146, 140, 146, 139, 143]}
        colour={mix(hue.water, hue.denim, 0.5)}
      />
      <Line
        d={strokesAt(sprinkle(10, 124, 156), "q4 3 8 0 4 3 8 0")}
        colour={hue.snow}
        width={1.3}
      />
    </Outdoors>
  );
}

export function Mountains(): VNode {
  const cliff = mix(hue.wood, hue.slate, 0.45);
  return (
    <>
      <Sky colours={[hue.sky, hue.cream]} horizon={130} />
      <Peak x={70} y={130} colour={mix(RANGE, hue.sky, 0.4)} />
      <Peak x={190} y={160} scale={1.25} colour={RANGE} />
      <Pine x={226} y={160} scale={1.1} colour={hue.pine} />
      <path d="M0 96l240 58v6H0z" fill={hue.tan} />
      <path d="M0 104l70 19 30 3 110 34H0z" fill={cliff} />
      <path d="M30 112l14 22-8 26H0v-20zM100 126l-8 16 12 18H70z" fill={lee(cliff)} />
      <Team x={122} y={128} scale={0.7} tilt={13.5} />
      <Boulder x={18} y={103} tilt={13} colour={cliff} />
      <Pine x={14} y={172} scale={0.9} colour={hue.pine} />
    </>
  );
}

export function MountainLost(): VNode {
  return (
    <Outdoors
      mood="storm"
      sky={
        <>
          <Peak x={60} y={108} scale={0.8} colour={RANGE} />
          <Peak x={180} y={108} scale={0.7} colour={RANGE} />
        </>
      }
    >
      <path
        d="M96 160q14-22-14-30t-62-14q50 0 78 8l18 4q4-10 0-15 12 6 12 15 30-12 92-10-70 6-76 20-2 10 12 22z"
        fill={hue.tan}
      />
      {[8, 34, 92, 150, 206, 230].map((x, index) => (
        <Pine key={x} x={x} y={116} scale={index % 2 ? 0.65 : 0.9} colour={hue.pine} />
      ))}
      <Wagon x={200} y={152} scale={0.58} />
      <Line d="M58 150V88" colour={hue.bark} width={4} />
      <path d="M78 90 42 86l-9 6 8 7 36 3zM40 110l34-6 10 4-8 8-34 6z" fill={hue.sand} />
      <Person who={FATHER} x={120} y={152} scale={1.2} arm="reach">
        <path d="M-26-52l5 2 5-2 5 2v12l-5-2-5 2-5-2z" fill={hue.cream} />
        <Line d="M-23-43q2-6 5-3t4-2" colour={hue.wood} width={0.7} />
      </Person>
    </Outdoors>
  );
}

export function Pass(): VNode {
  return (
    <Outdoors
      mood="day"
      sky={
        <>
          <Sun x={120} y={70} scale={1.3} colour={hue.gold} />
          <Peak x={20} y={108} scale={0.8} colour={RANGE} flip />
          <Peak x={226} y={108} scale={0.75} colour={RANGE} />
          <Birds x={134} y={30} colour={hue.bark} />
        </>
      }
    >
      <path d="M118 106h5q-22 8 10 16t107 14v20q-110-4-142-24-14-14 20-26z" fill={hue.sand} />
      <Team x={164} y={140} scale={0.56} tilt={4} />
      <Person who={FATHER} x={76} y={134} scale={0.66} arm="raise" />
      {sprinkle(10, 153, 162).map(({ x, y }) => (
        <Flower key={x} x={x} y={y} scale={0.7} colour={hue.rose} />
      ))}
    </Outdoors>
  );
}
