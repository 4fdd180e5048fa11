import type { Hairdo } from "@parlor/games/election/frontend";
import type { VNode } from "preact";
import { AQUA, BERRY, BROWN, GOLD, GREEN, PINK, SILVER, TAN, TEAL, WHITE } from "./palette.ts";
import { Line, Tube } from "./pen.tsx";

/** Drawn in a square of 100, for a head from x 28 to 72 whose crown is at y 42. */
export interface Hair {
  readonly Back?: () => VNode;
  readonly Front: () => VNode;
}

function Pigtail(): VNode {
  return (
    <>
      <path d="M34 42C40 12 12 4 6 24 2 38 11 46 4 60q21-4 18-26 2 6 7 12z" fill={PINK} />
      <Line d="M28 30q-4-14-13-8M13 30q3 10 1 18" colour={BERRY} />
      <path d="m31 41-11-1 5 10zl1-11 9 6z" fill={GOLD} />
    </>
  );
}

export const HAIR: Readonly<Record<Hairdo, Hair>> = {
  beehive: {
    Front: () => (
      <>
        <rect x={38} y={3} width={24} height={16} rx={8} fill={GOLD} />
        <rect x={29} y={11} width={42} height={16} rx={8} fill={GOLD} />
        <rect x={23} y={21} width={54} height={16} rx={8} fill={GOLD} />
        <path
          d="M29 59Q19 52 22 40q2-8 12-8h32q10 0 12 8 3 12-7 19-2-11-21-11T29 59z"
          fill={GOLD}
        />
        <path d="M45 42a5 6 0 1 1 10 0z" fill={BROWN} />
        <Line d="M35 16h7M29 26h8M28 38h7" colour={WHITE} />
        <path d="M86 16q-8-10-2-10 3 0 2 10 8-12 9-7 0 3-9 7z" fill={WHITE} stroke-width={1.4} />
        <ellipse cx={86} cy={19} rx={7} ry={4.8} fill={GOLD} stroke-width={1.6} />
        <Line d="M86 15v8M90 16v6M82 18h0" />
      </>
    ),
  },
  spikes: {
    Front: () => (
      <>
        <path
          d="M29 61 6 57l16-8L4 35l21 1-13-22 22 13-2-23 13 19 5-20 5 20L68 4l-2 23 22-13-13 22 21-1-18 14 16 8-23 4-4-12-6 4-5-6-6 6-6-6-5 6-6-4z"
          fill={GREEN}
        />
        <Line d="m30 44-8-3m15-4-9-8m17 4-4-9m14 9 4-9m4 13 9-8m-2 15 8-3" colour="#3c8630" />
      </>
    ),
  },
  wave: {
    Front: () => (
      <>
        <path
          d="M29 61C8 46 14 6 54 5q24 0 30 18L68 19C52 20 54 41 72 42q9 0 15-4-3 15-16 23-1-8-6-12-18 5-31 1z"
          fill={TEAL}
        />
        <Line d="M28 43Q24 20 46 12M38 44q-4-17 10-24M49 44q-4-6-2-12" colour={AQUA} width={2.6} />
        <path
          d="M42 6C66-2 91 8 89 25q-1 9-10 8-6-2-3-7-7 1-7-6-7 2-9-5-7 2-9-4-7 1-9-5z"
          fill={WHITE}
        />
      </>
    ),
  },
  pigtails: {
    Front: () => (
      <>
        <path d="M28 62C20 28 80 28 72 62q-3-9-10-10-9-1-12-7-3 6-12 7-7 1-10 10z" fill={PINK} />
        <Line d="M50 37v8" />
        <Pigtail />
        <g transform="matrix(-1 0 0 1 100 0)">
          <Pigtail />
        </g>
      </>
    ),
  },
  bedhead: {
    Front: () => (
      <>
        <Tube d="M58 26q-4-14 5-15t4 6q-6 0-2-8 3-5 9-4" colour={BROWN} width={2} />
        <path
          d="M29 61q-9 2-15-4 6-1 7-5-11 0-16-10 8 3 13-1Q8 34 10 22q6 8 15 7-4-10 2-19 2 10 11 13 1-10 11-13-3 9 2 14 11-7 22-2-6 2-7 7 13-5 25 3-9 0-12 6 10 3 13 13-7-4-13-1 1 6 7 9-8 4-15 2l-4-12-7 4-3-7q-5 8-14 8l2-7q-6 5-12 4z"
          fill={BROWN}
        />
        <Line d="M27 42q-3-7 4-7t2 6M42 34q6-8 9 1t9 0M66 42q4-6 8-1" colour={TAN} />
        <path d="M72 31q0-14 18-18 2 16-18 18z" fill={WHITE} stroke-width={1.6} />
        <Line d="m69 35 15-16" width={1.4} />
      </>
    ),
  },
  mullet: {
    Back: () => (
      <>
        <path
          d="M28 44C16 54 22 68 6 72q3 5 9 4-3 6-10 8 7 6 16 2l-2 7 31-6 31 6-2-7q9 4 16-2-7-2-10-8 6 1 9-4C78 68 84 54 72 44z"
          fill="#e3ac3e"
        />
        <Line d="M25 70q-1 8-6 11M75 70q1 8 6 11" colour={BROWN} />
      </>
    ),
    Front: () => (
      <>
        <path
          d="M28 60q-7-12-3-23l-4-4 7-1q0-7 6-12l2 5q5-8 13-9l-1 6q9-6 18-3l-4 4q10 0 15 8l-4 1q7 13-1 28l-5-11-6 2-5-3-6 3-6-3-5 3-6-2z"
          fill="#eebb4d"
        />
        <Line d="M35 43q-1-6 3-11M44 43q0-9 6-14M54 43q0-8 6-12M63 44q1-4 4-7" colour={BROWN} />
      </>
    ),
  },
  cloud: {
    Front: () => (
      <>
        <Line d="m11 62-2 5m10-1-2 5m-7 3-2 5m82-17-2 5m-4 3-2 5" colour={TEAL} width={2.6} />
        <circle cx={80} cy={16} r={11} fill={GOLD} />
        <path
          d="M29 57a11 11 0 0 1-17-8 12 12 0 0 1 4-23 14 14 0 0 1 20-13 16 16 0 0 1 29 2 13 13 0 0 1 18 13 11 11 0 0 1 5 21 11 11 0 0 1-17 8q-5-2-6-8-8 5-15-1-7 6-15 1-1 6-6 8z"
          fill={WHITE}
        />
        <Line d="M20 38q2 7 10 4M37 26q5-8 13-3M61 38q9 3 11-6" colour={AQUA} width={2.8} />
      </>
    ),
  },
  dome: {
    Front: () => (
      <>
        <circle cx={50} cy={5} r={3} fill={GOLD} stroke-width={1.6} />
        <path d="M45 8h10v8H45z" fill={WHITE} />
        <path d="M29 33c0-25 42-25 42 0z" fill={WHITE} />
        <Line d="M38 31q1-9 6-13M50 31V18M62 31q-1-9-6-13" colour="#98a3b3" />
        <path d="M27 34h46v13H27z" fill={WHITE} />
        <Line d="M33 39v5m7-5v5m6.6-5v5m6.8-5v5m6.6-5v5m7-5v5" width={2.6} />
        <rect x={24} y={31} width={52} height={4.5} rx={2} fill={SILVER} />
        <path d="M21 46h58v7q0 7-8 7l-3-9H32l-3 9q-8 0-8-7z" fill={SILVER} />
      </>
    ),
  },
};
