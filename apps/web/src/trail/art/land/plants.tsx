import type { VNode } from "preact";
import { hue, tint } from "../palette.ts";
import { type Coloured, Line, Place, type Silhouette, silhouette } from "../place.tsx";
import { lee } from "./landforms.tsx";

/** 60 tall. */
export function Pine({ colour, ...at }: Coloured): VNode {
  return (
    <Place {...at}>
      <path d="M-1.5 0v-10h3V0z" fill={hue.bark} />
      <path
        d="M0-60l7 16-3-1 8 15-4-1 8 14-4-1 7 12Q0-9-19-6l7-12-4 1 8-14-4 1 8-15-3 1z"
        fill={colour}
      />
      <path d="M0-60l7 16-3-1 8 15-4-1 8 14-4-1 7 12Q9-7.5 0-7.5z" fill={lee(colour)} />
    </Place>
  );
}

/** A cottonwood, 60 tall; without a leaf colour it is bare. */
export function Tree({
  colour,
  bare = false,
  ...at
}: Coloured & { readonly bare?: boolean }): VNode {
  return (
    <Place {...at}>
      {!bare && (
        <>
          <path
            d="M-16-18a11 11 0 0 1-6-20 13 13 0 0 1 12-15 13 13 0 0 1 24 3 12 12 0 0 1 10 15 10 10 0 0 1-8 17z"
            fill={colour}
          />
          <path
            d="M-16-18q-6 0-9-6 14 3 20-5 18 3 27-14 3 4 2 8a10 10 0 0 1-8 17z"
            fill={lee(colour)}
          />
        </>
      )}
      <path
        d="M-3.5 0q2-12 1-18l-9-11 1.5-1 9 8 1-14h2l.5 16 8-7 1 1.5-8.5 10Q2-8 4 0z"
        fill={hue.bark}
      />
      {bare && (
        <Line
          d="M-10-29l-9-5m9 5-2-14M1-35l-4-15m4 15 7-12M11-28l9-5m-9 5 3-13"
          colour={hue.bark}
          width={1.3}
        />
      )}
    </Place>
  );
}

export function Sagebrush({ colour, ...at }: Coloured): VNode {
  return (
    <Place {...at}>
      <path d="M-11-2a5 5 0 0 1-1-9 6 6 0 0 1 9-5 6 6 0 0 1 11 3 6 6 0 0 1 3 11z" fill={colour} />
      <Line d="M-8-11h0M1-15h0M8-9h0M-2-10h0" colour={tint(colour)} width={3} />
      <Line d="M-6-6 0 0l1-8M0 0l6-5" colour={hue.bark} />
    </Place>
  );
}

export const Tuft: Silhouette = silhouette(
  "M-4 0q-1-6-6-10 6 2 8 7 0-7-3-13 5 5 5.5 12Q2-11 6-15q-3 7-3 12 3-4 8-5-5 3-6 8z",
);

export function Flower({ colour, ...at }: Coloured): VNode {
  return (
    <Place {...at}>
      <Line d="M0 0q1-6 0-12M.3-3l3.5-3" colour={hue.pine} width={0.9} />
      <Line d="M0-14.4h0m2.3 1.7h0m-.9 2.7h0m-2.8 0h0m-.9-2.7h0" colour={colour} width={2.8} />
      <circle cy={-12} r={1.3} fill={colour === hue.gold ? hue.bark : hue.gold} />
    </Place>
  );
}
