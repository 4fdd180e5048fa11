import "./card.css";
import "./suit.css";
import { type Card, type Rank, rankOf, type Suit, suitOf } from "@parlor/core/bridge";
import { STRAIN_NAMES } from "@parlor/games/bridge/frontend";
import type { VNode } from "preact";
import { Court } from "./court.tsx";
import { SUIT_PATHS } from "./suit-paths.ts";

type Point = readonly [x: number, y: number];

const pairs = (...rows: number[]): Point[] =>
  rows.flatMap((y): Point[] => [
    [39.5, y],
    [60.5, y],
  ]);
const singles = (...rows: number[]): Point[] => rows.map((y) => [50, y]);

const PIPS: Partial<Record<Rank, readonly Point[]>> = {
  2: singles(32, 108),
  3: singles(32, 70, 108),
  4: pairs(32, 108),
  5: [...pairs(32, 108), ...singles(70)],
  6: pairs(32, 70, 108),
  7: [...pairs(32, 70, 108), ...singles(51)],
  8: [...pairs(32, 70, 108), ...singles(51, 89)],
  9: [...pairs(25, 55, 85, 115), ...singles(70)],
  T: [...pairs(25, 55, 85, 115), ...singles(40, 100)],
};

export const RANK_WORDS: Readonly<Record<string, string>> = {
  A: "ace",
  K: "king",
  Q: "queen",
  J: "jack",
};

export const showRank = (rank: Rank): string => (rank === "T" ? "10" : rank);

/** `queen of hearts`. */
export const speakCard = (card: Card): string =>
  `${RANK_WORDS[rankOf(card)] ?? showRank(rankOf(card))} of ${STRAIN_NAMES[suitOf(card)]}`;

/** Pips in the lower half stand on their heads. */
const Pip = ({ suit, at: [x, y], size }: { suit: Suit; at: Point; size: number }): VNode => (
  <path
    d={SUIT_PATHS[suit]}
    transform={`translate(${x} ${y}) scale(${y > 70 ? -size / 20 : size / 20})`}
  />
);

function Middle({ suit, rank }: { suit: Suit; rank: Rank }): VNode {
  if (rank === "A") return <Pip suit={suit} at={[50, 70]} size={42} />;
  if (rank === "K" || rank === "Q" || rank === "J") return <Court rank={rank} />;
  return (
    <>
      {PIPS[rank]?.map((at) => (
        <Pip key={at.join()} suit={suit} at={at} size={17} />
      ))}
    </>
  );
}

const Index = ({ suit, rank }: { suit: Suit; rank: Rank }): VNode => (
  <>
    <text
      x="16.5"
      y="31"
      textLength={rank === "T" ? 28 : undefined}
      lengthAdjust="spacingAndGlyphs"
    >
      {showRank(rank)}
    </text>
    <Pip suit={suit} at={[16.5, 48]} size={22} />
  </>
);

/** As wide as `--card-width`. It is only a picture: whatever holds it says its name. */
export function CardFace({ card }: { card: Card }): VNode {
  const [suit, rank] = [suitOf(card), rankOf(card)];
  return (
    <svg
      class={`card-face suit-${suit}`}
      viewBox="0 0 100 140"
      preserveAspectRatio="xMinYMin slice"
      aria-hidden="true"
    >
      <Middle suit={suit} rank={rank} />
      <Index suit={suit} rank={rank} />
      <g transform="rotate(180 50 70)">
        <Index suit={suit} rank={rank} />
      </g>
    </svg>
  );
}

export const CardBack = (): VNode => <span class="card-back" />;
