import type { VNode } from "preact";
import { Glow } from "../land/sky.tsx";
import { hue, mix, shade, tint } from "../palette.ts";
import {
  type Coloured,
  Line,
  Place,
  type Placement,
  type Silhouette,
  silhouette,
} from "../place.tsx";

/** 36 tall. */
export function Flame(at: Placement): VNode {
  const tongue = "M0 0q-14 0-13-13 1-5 4-10 1 4 3 5 0-11 8-18-1 9 6 15 2-2 2-6 5 8 3 16Q12 0 0 0z";
  return (
    <Place {...at}>
      <path d={tongue} fill={mix(hue.orange, hue.rust, 0.25)} />
      <path d={tongue} fill={hue.gold} transform="scale(-.68 .68)" />
      <path d={tongue} fill={hue.cream} transform="scale(.34)" />
    </Place>
  );
}

export function Campfire(at: Placement): VNode {
  return (
    <Place {...at}>
      <Glow y={-14} colour={hue.gold} />
      <Flame y={-3} scale={0.85} />
      <Line d="M-15 0 12-5" colour={hue.bark} width={4.4} />
      <Line d="M15 0-12-5" colour={hue.wood} width={4.4} />
    </Place>
  );
}

/** 32 tall. */
export function Barrel(at: Placement): VNode {
  return (
    <Place {...at}>
      <path d="M-10 0q-6-16 0-32h20q6 16 0 32z" fill={hue.wood} />
      <Line d="M-4 0q-2.5-16 0-32M4 0q2.5-16 0-32" colour={hue.bark} width={0.7} />
      <Line d="M-11.5-7q11.5 2 23 0M-11.5-25q11.5 2 23 0" colour={hue.ink} width={1.8} />
      <ellipse cy={-32} rx={10} ry={2.4} fill={hue.ink} stroke={hue.tan} stroke-width={1.2} />
    </Place>
  );
}

/** 30 tall, stamped with an ear of wheat. */
export function Sack(at: Placement): VNode {
  return (
    <Place {...at}>
      <path
        d="M-10 0q-6-12 6-23l-3-7q7 2 14 0l-3 7Q16-12 10 0z"
        fill={mix(hue.cream, hue.sand, 0.5)}
      />
      <path d="M4-23Q16-12 10 0H3q7-10 1-23z" fill={hue.tan} opacity={0.6} />
      <Line d="M-4.5-23h9" colour={hue.bark} width={1.6} />
      <Line d="M-1-4v-13m-3 2 3 3 3-3m-6 4 3 3 3-3" colour={hue.rust} width={1.1} />
    </Place>
  );
}

/** 30 tall. */
export function Bottle({ colour, ...at }: Coloured): VNode {
  return (
    <Place {...at}>
      <path d="M-2.5-30h5v6h-5z" fill={hue.tan} />
      <path d="M-8 0v-15q0-4 4.5-5v-6h7v6Q8-19 8-15V0z" fill={colour} />
      <path d="M-5.5-13h11v9h-11z" fill={hue.cream} />
      <Line d="M-3-10h6M-3-7h4" colour={shade(colour)} width={0.9} />
      <Line d="M-5.5-15.5q0-2 3-2.5" colour={tint(colour)} />
    </Place>
  );
}

export function DoctorsBag(at: Placement): VNode {
  return (
    <Place {...at}>
      <Line d="M-8-27q0-9 8-9t8 9" colour={hue.ink} width={2.6} />
      <path d="M-22 0q-4-16 4-27h36q8 11 4 27z" fill={hue.bark} />
      <Line d="M-18-26.5h36" colour={hue.gold} width={2} />
      <circle cy={-13} r={8.5} fill={hue.cream} />
      <path d="M-2-19h4v4h4v4H2v4h-4v-4h-4v-4h4z" fill={hue.pine} />
    </Place>
  );
}

/** Placed by the top of its handle. */
export function Lantern(at: Placement): VNode {
  return (
    <Place {...at}>
      <Glow y={10} scale={0.6} colour={hue.gold} />
      <Line d="M-2.5 4Q0-3 2.5 4" colour={hue.ink} width={0.8} />
      <path d="M-3 6h6v8h-6z" fill={mix(hue.gold, hue.cream, 0.5)} />
      <path d="M-4 6.5 0 3l4 3.5zM-4 13.5h8v2h-8z" fill={hue.ink} />
    </Place>
  );
}

/** Placed by the butt; 50 long. */
export function Rifle(at: Placement): VNode {
  return (
    <Place {...at}>
      <Line d="M-14-1.5h-36" colour={hue.ink} width={1.5} />
      <path d="M0-1.5v6L-12 1h-20v-2z" fill={hue.wood} />
    </Place>
  );
}

/** Smoke or dust. */
export const Puff: Silhouette = silhouette(
  "M-9 6a6 6 0 0 1-2-11 8 8 0 0 1 14-4 7 7 0 0 1 9 8 6 6 0 0 1-9 7 9 9 0 0 1-12 0z",
  0.85,
);

export function Steam(at: Placement): VNode {
  return (
    <Place {...at}>
      <Line
        d="M-6 0q-3-4 0-7t0-7M0-2q-3-4 0-8t0-8M6 0q-3-4 0-7t0-7"
        colour={hue.snow}
        width={1.4}
        opacity={0.7}
      />
    </Place>
  );
}

export function Plate(at: Placement): VNode {
  return (
    <Place {...at}>
      <ellipse rx={22} ry={6.5} fill={hue.mist} />
      <ellipse rx={15} ry={3.8} fill={mix(hue.mist, hue.slate, 0.35)} />
    </Place>
  );
}

/** Heaped with camas bulbs and huckleberries. */
export function Basket(at: Placement): VNode {
  return (
    <Place {...at}>
      <Line d="M-9-15h0M-4-18h0M-2-14h0" colour={hue.cream} width={6} />
      <Line d="M3-15h0M6-18.5h0M10-15h0M1.5-19.5h0M6.5-14.5h0" colour={hue.plum} width={4} />
      <path d="M-14-14h28Q13 0 6 0H-6q-7 0-8-14z" fill={hue.tan} />
      <Line d="M-11-9l3 4 3-4 2.5 4L0-9l2.5 4L5-9l3 4 3-4" colour={hue.bark} width={1.1} />
      <Line d="M-14-13.5h28" colour={hue.wood} width={1.8} />
    </Place>
  );
}
