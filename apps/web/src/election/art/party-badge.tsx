import type { Party } from "@parlor/games/election/frontend";
import type { VNode } from "preact";
import { AQUA, BERRY, BROWN, GOLD, PINK, SILVER, TAN, TEAL, WHITE } from "./palette.ts";
import { Line, Square, Tube } from "./pen.tsx";

const BADGES: Readonly<Record<Party, VNode>> = {
  pancake: (
    <>
      <ellipse cx={32} cy={51} rx={29} ry={8} fill={WHITE} />
      {[41, 33, 25].map((y) => (
        <rect key={y} x={9} y={y} width={46} height={11} rx={5.5} fill={TAN} />
      ))}
      <ellipse cx={32} cy={23} rx={23} ry={8} fill={TAN} />
      <path
        d="M15 22c0-8 34-8 34 0q0 3-4 4v8c0 4-6 4-6 0v-5H28v11c0 4-6 4-6 0V27q-7-1-7-5z"
        fill={BROWN}
      />
      <rect x={25} y={11} width={14} height={10} rx={2} fill={GOLD} />
    </>
  ),
  pajama: (
    <>
      <path d="M7 48C8 18 22 4 38 7q16 4 18 26L42 22q0 14 5 26z" fill={TEAL} />
      <path d="M28 20a10 10 0 1 0 8 15q-12-1-8-15z" fill={GOLD} stroke-width={1.6} />
      <Line d="M36 14h0m9 3h0M14 41h0" colour={WHITE} width={3} />
      <rect x={3} y={46} width={48} height={12} rx={6} fill={WHITE} />
      <circle cx={55} cy={36} r={6.5} fill={WHITE} />
    </>
  ),
  pool: (
    <>
      <path d="m9 38-5-12 15 7z" fill={GOLD} />
      <ellipse cx={30} cy={42} rx={25} ry={13} fill={GOLD} />
      <ellipse cx={26} cy={38} rx={11} ry={4} fill={TEAL} />
      <path d="M51 15q6 2 10 1 0 8-11 7z" fill={BERRY} />
      <path d="M39 38q3-7-1-12a11 11 0 1 1 13-1q0 7 3 13" fill={GOLD} />
      <Line d="M46 15h0" width={4} />
      <path d="M3 50q7 5 14 0 8 5 15 0 7 5 15 0 7 5 14 0 0 11-10 11H13Q3 61 3 50z" fill={AQUA} />
    </>
  ),
  dance: (
    <>
      <Tube d="M32 4v9" colour={SILVER} width={2} />
      <circle cx={32} cy={36} r={24} fill={SILVER} />
      <g stroke="none">
        <path d="M20 24h12v12H18z" fill={WHITE} />
        <path d="M32 36h14l-2 12H32z" fill={PINK} />
        <path d="M44 24h8l3 12h-9zM9 36h9l2 12h-8z" fill={AQUA} />
        <path d="M32 13q8 2 12 11H32zM20 48h12v11q-8-2-12-11z" fill={GOLD} />
      </g>
      <Line d="M32 12v48a14 24 0 0 1 0-48 14 24 0 0 1 0 48M12 24h40M8 36h48M12 48h40" width={1.5} />
      <path
        d="M10 2q1 8 8 9-7 1-8 9-1-8-8-9 7-1 8-9zm44 42q1 8 8 9-7 1-8 9-1-8-8-9 7-1 8-9z"
        fill={GOLD}
        stroke-width={1.5}
      />
    </>
  ),
  search: (
    <>
      <Tube d="m41 41 15 15" colour={BROWN} width={7} />
      <circle cx={26} cy={26} r={22} fill={GOLD} />
      <circle cx={26} cy={26} r={16.5} fill={AQUA} />
      <path d="M13 26q13-16 26 0-13 16-26 0z" fill={WHITE} />
      <Line d="M26 26h0" width={11} />
      <Line d="M28 24h0" colour={WHITE} width={3.4} />
    </>
  ),
  costume: (
    <>
      <path d="M42 32Q29 18 36 4q12 10 6 28z" fill={GOLD} />
      <path d="M43 32Q42 10 58 5q3 18-15 27z" fill={TEAL} />
      <path d="M32 32Q20 24 3 25c0 26 17 31 29 21 12 10 29 5 29-21q-17-1-29 7z" fill={BERRY} />
      <path d="M11 35q11-3 15 7-12 4-15-7zm42 0q-11-3-15 7 12 4 15-7z" fill={WHITE} />
      <Line d="M32 38h0" colour={GOLD} width={4} />
    </>
  ),
};

export function PartyBadge({ party }: { readonly party: Party }): VNode {
  return <Square size={64}>{BADGES[party]}</Square>;
}
