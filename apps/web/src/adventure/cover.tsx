import type { VNode } from "preact";
import { Drawing } from "../ui/drawing.tsx";

const PAGE = "M160 58c-30-16-72-16-108-6l-12 102c40-10 88-8 120 8z";
const MIRROR = "matrix(-1 0 0 1 320 0)";

/** An open book by lamplight: prose on one page, and a map on the other. */
export const Cover = (): VNode => (
  <Drawing viewBox="0 0 320 180">
    <rect width="320" height="180" fill="#2a1c2b" />
    <g fill="#f3c566" opacity="0.07">
      {[150, 115, 80, 48].map((radius) => (
        <circle key={radius} cx="160" cy="44" r={radius} />
      ))}
    </g>
    <path d="M46 60 31 162c44-7 84-4 117 6h24c33-10 73-13 117-6L274 60z" fill="#8a2f2b" />
    <path d={PAGE} fill="#fbf3dc" />
    <path d={PAGE} fill="#efe0ba" transform={MIRROR} />
    <g fill="none" stroke="#5a4630" stroke-width="2" stroke-linecap="round">
      <path d="M160 59v102" stroke="#c9b284" />
      <path d="M88 66q30-2 58 8M87 76q31-2 59 8M62 88q44-7 84 6M61 98q44-7 85 6M60 108q26-4 52-2" />
      <path d="m59 124 7 4-8 6m15-1 24-1" stroke="#8a2f2b" stroke-width="3" />
      <g transform="matrix(1 -.1 .06 1 -6 21)">
        <path d="M178 70h24v15h-24zM226 70h24v15h-24zM178 114h24v15h-24zM202 78h24M190 85v29M202 121h24" />
        <path d="M238 114V98M250 78h9" stroke-dasharray="1 5" />
        <path d="M226 114h24v15h-24z" fill="#8a2f2b" stroke="#8a2f2b" />
      </g>
    </g>
    <path d="M160 0v12" stroke="#b9852b" stroke-width="2" />
    <path d="M152 20h16l3 22h-22z" fill="#ffe9a8" />
    <path d="m149 21 7-9h8l7 9zM146 41h28v5h-28z" fill="#b9852b" />
    <path d="M160 26c6 8 4 13 0 13s-6-5 0-13" fill="#e8821e" />
  </Drawing>
);
