import type { VNode } from "preact";
import { Lantern } from "../figures/gear.tsx";
import { Team } from "../figures/party.tsx";
import { FATHER, Person } from "../figures/person.tsx";
import { Wagon } from "../figures/wagon.tsx";
import { Outdoors, sprinkle } from "../land/backdrop.tsx";
import { Hills, Peak } from "../land/landforms.tsx";
import { Pine, Tree } from "../land/plants.tsx";
import { scatter, strokesAt } from "../land/scatter.ts";
import { Cloud } from "../land/sky.tsx";
import { Downfall, Fog } from "../land/weather.tsx";
import { hue, mix } from "../palette.ts";
import { Line, SCENE } from "../place.tsx";

function StormClouds(): VNode {
  return (
    <>
      <Cloud x={186} y={42} scale={1.5} colour={mix(hue.slate, hue.night, 0.4)} flip />
      <Cloud x={60} y={34} scale={1.7} colour={mix(hue.slate, hue.night, 0.65)} />
    </>
  );
}

export function Rain(): VNode {
  return (
    <Outdoors
      mood="storm"
      sky={
        <>
          <path d="M30 30 16 56h10L12 88l28-38H30l14-20z" fill={hue.gold} />
          <StormClouds />
        </>
      }
    >
      <Line d="M30 150h40M130 152h56M44 146h34" colour={mix(hue.sky, hue.slate, 0.4)} width={4} />
      <Team x={138} y={140} scale={0.8} />
      <Downfall kind="rain" {...SCENE} />
    </Outdoors>
  );
}

export function Hail(): VNode {
  return (
    <Outdoors mood="storm" sky={<StormClouds />}>
      <Wagon x={120} y={144} />
      <Line d="M84 42l-5-7m11 7 3-8M146 42l-3-8m9 8 6-6" colour={hue.snow} width={1.3} />
      <Line d={strokesAt(sprinkle(22, 128, 158), "h0")} colour={hue.snow} width={5.5} />
      <Downfall kind="hail" {...SCENE} />
    </Outdoors>
  );
}

export function Fogbound(): VNode {
  return (
    <Outdoors mood="storm">
      <Tree x={26} y={116} scale={1.3} colour={hue.slate} />
      <Fog {...SCENE} />
      <Team x={164} y={132} scale={0.7} />
      <Fog {...SCENE} />
      <Person who={FATHER} x={66} y={150} scale={1.25} arm="hold" walking>
        <Lantern x={-19} y={-50} scale={1.2} />
      </Person>
    </Outdoors>
  );
}

export function Blizzard(): VNode {
  const gusts = scatter(9, { width: SCENE.width - 40, top: 14, bottom: 146 });
  return (
    <Outdoors mood="winter" sky={<Peak x={60} y={110} scale={0.8} colour={hue.slate} />}>
      <Pine x={14} y={126} scale={1.1} tilt={10} colour={mix(hue.pine, hue.mist, 0.4)} />
      <Team x={130} y={142} scale={0.88} />
      <Hills skyline={[140, 130, 140, 126]} colour={hue.snow} />
      <Hills skyline={[146, 156, 144]} colour={hue.mist} />
      <rect {...SCENE} fill={hue.snow} opacity={0.18} />
      <Line
        d={strokesAt(gusts, "q24 6 48 2c10-2 8-12 1-9")}
        colour={hue.snow}
        width={1.6}
        opacity={0.8}
      />
      <Downfall kind="snow" {...SCENE} />
    </Outdoors>
  );
}
