import type { VNode } from "preact";
import { Drawing } from "../ui/drawing.tsx";
import { SUIT_PATHS } from "./parts/suit-paths.ts";

const FAN = [
  { rank: "J", suit: "D", ink: "#c4161c", tilt: -27 },
  { rank: "Q", suit: "C", ink: "#1b1b22", tilt: -9 },
  { rank: "K", suit: "H", ink: "#c4161c", tilt: 9 },
  { rank: "A", suit: "S", ink: "#1b1b22", tilt: 27 },
] as const;

/** Four honours, fanned on the cloth. */
export const Cover = (): VNode => (
  <Drawing viewBox="0 0 320 180">
    <rect width="320" height="180" fill="#17503a" />
    <g fill="#9be0a8" opacity="0.07">
      {[170, 130, 90].map((radius) => (
        <circle key={radius} cx="160" cy="90" r={radius} />
      ))}
    </g>
    {FAN.map(({ rank, suit, ink, tilt }) => (
      <g key={suit} transform={`rotate(${tilt} 160 215) translate(121 26)`} fill={ink}>
        <rect x="-2" y="2" width="78" height="110" rx="7" fill="#000" opacity="0.25" />
        <rect width="78" height="110" rx="7" fill="#fffdf7" stroke="#b9b09a" />
        <text x="14" y="23" font-size="21" font-weight="700" text-anchor="middle">
          {rank}
        </text>
        <path d={SUIT_PATHS[suit]} transform="translate(14 36) scale(.75)" />
        <path d={SUIT_PATHS[suit]} transform="translate(41 64) scale(1.9)" />
      </g>
    ))}
  </Drawing>
);
