import type { VNode } from "preact";
import {
  CREAM,
  DENIM,
  GOLD,
  GRASS,
  LIME,
  MIST,
  mix,
  NIGHT,
  ORANGE,
  PINE,
  PLUM,
  ROSE,
  SAGE,
  SAND,
  SKY,
  SLATE,
  SNOW,
  TAN,
} from "../palette.ts";
import { Line, type Parent, Place, type Placement } from "../place.tsx";
import { Hills, lee } from "./landforms.tsx";
import { Tuft } from "./plants.tsx";
import { type Spot, scatter, strokesAt } from "./scatter.ts";
import { Sky } from "./sky.tsx";

/** The frame of every small picture. */
export const SCENE: { readonly width: number; readonly height: number } = {
  width: 240,
  height: 160,
};

export const sprinkle = (count: number, top: number, bottom: number): Spot[] =>
  scatter(count, { width: SCENE.width, top, bottom });

type Mood = "day" | "dry" | "sunset" | "night" | "storm" | "winter";

interface Light {
  readonly sky: readonly string[];
  readonly hills: string;
  readonly ground: string;
}

const MOODS: Record<Mood, Light> = {
  day: { sky: [SKY, CREAM], hills: mix(SAGE, SKY, 0.3), ground: LIME },
  dry: {
    sky: [mix(SKY, CREAM, 0.25), mix(GOLD, CREAM, 0.6)],
    hills: mix(TAN, ROSE, 0.4),
    ground: SAND,
  },
  sunset: {
    sky: [mix(PLUM, ROSE, 0.4), ROSE, GOLD],
    hills: mix(PLUM, ROSE, 0.45),
    ground: mix(TAN, ORANGE, 0.3),
  },
  night: {
    sky: [NIGHT, mix(DENIM, PLUM, 0.3)],
    hills: mix(NIGHT, DENIM, 0.35),
    ground: mix(PINE, SLATE, 0.35),
  },
  storm: {
    sky: [mix(SLATE, NIGHT, 0.45), mix(SLATE, MIST, 0.5)],
    hills: SLATE,
    ground: mix(GRASS, SLATE, 0.4),
  },
  winter: { sky: [SLATE, MIST], hills: mix(MIST, SLATE, 0.3), ground: mix(SNOW, MIST, 0.4) },
};

export function Stars({ bottom }: { readonly bottom: number }): VNode {
  return (
    <>
      <Line d={strokesAt(sprinkle(26, 3, bottom), "h0")} colour={CREAM} width={0.8} opacity={0.7} />
      <Line d={strokesAt(sprinkle(7, 6, bottom), "h0")} colour={CREAM} width={1.5} />
    </>
  );
}

export function Birds({ colour, ...at }: Placement & { readonly colour: string }): VNode {
  return (
    <Place {...at}>
      <Line
        d="M0 0q3-2 5 1 2-3 5-1M14-7q2.5-2 4 1 1.5-3 4-1M19 4q2-1.5 3 1 1-2.5 3-1"
        colour={colour}
        width={0.9}
      />
    </Place>
  );
}

/** Sky, hills and open ground from y = 112 down. Children stand between the sky and the hills. */
export function Backdrop({ mood, children }: Parent & { readonly mood: Mood }): VNode {
  const { sky, hills, ground } = MOODS[mood];
  return (
    <>
      <Sky colours={sky} width={SCENE.width} horizon={100} />
      {mood === "night" && <Stars bottom={80} />}
      {children}
      <Hills skyline={[98, 88, 100, 92]} width={SCENE.width} colour={hills} />
      <Hills skyline={[102, 108, 101]} width={SCENE.width} colour={mix(hills, ground, 0.55)} />
      <Hills skyline={[118, 112, 117]} width={SCENE.width} colour={ground} />
      <Hills skyline={[149, 154, 148]} width={SCENE.width} colour={lee(ground)} />
      {sprinkle(9, 122, 144).map(({ x, y }) => (
        <Tuft key={x} x={x} y={y} scale={0.35} colour={lee(ground)} />
      ))}
      {sprinkle(7, 154, 158).map(({ x, y }) => (
        <Tuft key={x} x={x} y={y} scale={0.8} colour={lee(ground)} />
      ))}
    </>
  );
}
