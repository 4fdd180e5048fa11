import type { Party } from "@parlor/games/election/frontend";
import type { VNode } from "preact";
import { AQUA, BERRY, BROWN, GOLD, INK, PINK, SILVER, TAN, TEAL, WHITE } from "./palette.ts";
import { Line, Tube } from "./pen.tsx";

/** What sets a candidate apart, below the hairline. */
export interface Look {
  readonly skin: string;
  /** Worn on the face, with the eyes showing through. */
  readonly Makeup?: () => VNode;
  /** Held or worn in front of everything. */
  readonly Prop?: () => VNode;
}

export const LOOKS: Readonly<Record<Party, Look>> = {
  pancake: {
    skin: "#f9cfae",
    Prop: () => (
      <>
        <path
          d="M50 69q-5-3-9 0-4 2-7-2 0 9 10 6l6-2 6 2q10 3 10-6-3 4-7 2-4-3-9 0z"
          fill={BROWN}
          stroke-width={1.4}
        />
        <Tube d="m77 86-10 9" colour={BROWN} width={2.6} />
        <path d="M73 80h24l-3 8H76z" fill={SILVER} />
        <ellipse cx={86} cy={73} rx={9.5} ry={4} fill={TAN} transform="rotate(-18 86 73)" />
        <Line d="m84 72 3-1" colour={GOLD} width={3} />
      </>
    ),
  },
  pajama: {
    skin: "#96603c",
    Prop: () => (
      <g stroke-width={1.8}>
        <circle cx={8} cy={78} r={4.5} fill={TAN} />
        <circle cx={25} cy={78} r={4.5} fill={TAN} />
        <ellipse cx={16.5} cy={87} rx={12} ry={10.5} fill={TAN} />
        <ellipse cx={16.5} cy={91} rx={4.5} ry={3.6} fill={WHITE} stroke="none" />
        <Line d="M9.5 84q2 2 4 0m6 0q2 2 4 0" width={1.5} />
        <Line d="M16 90h1" width={3} />
      </g>
    ),
  },
  pool: {
    skin: "#dda06b",
    Makeup: () => <rect x={30} y={53} width={40} height={15} rx={7} fill={AQUA} />,
    Prop: () => (
      <>
        <Tube d="M63 78q17 8 17-8V56" colour={GOLD} width={3.6} />
        <Tube d="M80 57v-3" colour={BERRY} width={4} />
      </>
    ),
  },
  dance: {
    skin: "#a5693f",
    Makeup: () => (
      <path
        d="m40 50 4 6 6 4 6-4 4-6 4 6 8 2-5 6v7l-7-3-7 2v-7h-6v7l-7-2-7 3v-7l-5-6 8-2z"
        fill={GOLD}
        stroke-width={1.5}
      />
    ),
    Prop: () => <path d="m50 89-10-5v11zl10-5v11z" fill={GOLD} stroke-width={1.8} />,
  },
  search: {
    skin: "#f0c490",
    Prop: () => (
      <>
        <Tube d="m69 70 13 16" colour={BROWN} width={4} />
        <circle cx={61} cy={61} r={10.5} fill={GOLD} stroke-width={1.6} />
        <circle cx={61} cy={61} r={7.6} fill={WHITE} stroke-width={1.4} />
        <circle cx={60.5} cy={61.5} r={4.6} fill={INK} stroke="none" />
        <Line d="M62 59.5h0" colour={WHITE} width={2.8} />
      </>
    ),
  },
  costume: {
    skin: "#c68a5e",
    Makeup: () => (
      <path
        d="M50 57q-12-7-26-4 2 18 18 15l8-4 8 4q16 3 18-15-14-3-26 4z"
        fill={BERRY}
        stroke-width={1.8}
      />
    ),
    Prop: () => (
      <>
        <path d="M74 57q0-14 17-17 0 15-17 17z" fill={TEAL} stroke-width={1.6} />
        <Tube d="M39 87h0m5 3h0m6 1h0m6-1h0m5-3h0" colour={PINK} width={3.4} />
      </>
    ),
  },
};
