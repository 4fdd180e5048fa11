import type { VNode } from "preact";

export type CourtRank = "K" | "Q" | "J";

const [GOLD, SKIN, NAVY, INK] = ["#e3ae3d", "#f8dfc0", "#2c4a7c", "#3a2c20"];

const HAIR: Readonly<Record<CourtRank, VNode>> = {
  K: <path d="M40 33h20l2 16H38z" fill="#d8d2c4" />,
  Q: <path d="M41 32h18c4 8 2 14 6 21H35c4-7 2-13 6-21z" fill="#a5602a" />,
  J: <path d="M41 32h18l3 14q-3 3-6 0H44q-3 3-6 0z" fill={GOLD} />,
};

const HEADWEAR: Readonly<Record<CourtRank, VNode>> = {
  K: (
    <>
      <path d="M42.5 43q7.5 5 15 0 0 9-7.5 13-7.5-4-7.5-13z" fill="#d8d2c4" />
      <path d="m41 34-3-14 7 6 5-9 5 9 7-6-3 14z" fill={GOLD} />
      <path d="M41 31h18v3H41z" fill="currentColor" />
    </>
  ),
  Q: (
    <>
      <path d="m42 34-3-9 6 3 5-7 5 7 6-3-3 9q-8-3-16 0z" fill={GOLD} />
      <circle cx="50" cy="20" r="2" fill="currentColor" />
      <path d="M48 45.5q2 1.5 4 0" stroke="#c4161c" stroke-width="1.4" fill="none" />
    </>
  ),
  J: (
    <>
      <path d="M53 28q2-11 13-11-1 9-10 13z" fill={GOLD} />
      <path d="M41 35q-7-8 3-10 13-2 17 5l-2 5z" fill="currentColor" />
      <path d="M48 46h4" />
    </>
  ),
};

const Bust = ({ rank }: { rank: CourtRank }): VNode => (
  <g stroke={INK} stroke-width="0.7" stroke-linejoin="round">
    {HAIR[rank]}
    <path d="M31 70V59q5-8 19-9 14 1 19 9v11z" fill="currentColor" />
    <path d="m41 52 9 7 9-7-3 18H44z" fill={NAVY} />
    <path d="m38 53 4-2 4 19h-4zM62 53l-4-2-4 19h4z" fill={GOLD} />
    <path d="M43 32h14v10q-1 8-7 8t-7-8z" fill={SKIN} />
    <path d="M46.5 39v.1M53.5 39v.1" stroke-width="1.8" stroke-linecap="round" />
    {HEADWEAR[rank]}
  </g>
);

/** A double-headed figure in the suit's colour, for a card of 100 by 140. */
export const Court = ({ rank }: { rank: CourtRank }): VNode => (
  <>
    <rect x="31" y="12" width="38" height="116" rx="3" fill="#f7edd2" stroke={GOLD} />
    <Bust rank={rank} />
    <g transform="rotate(180 50 70)">
      <Bust rank={rank} />
    </g>
    <path d="M31 68h38v4H31z" fill={GOLD} />
  </>
);
