import type { VNode } from "preact";

const SQUARES = Array.from({ length: 8 * 5 }, (_, index) => ({
  x: (index % 8) * 40,
  y: Math.floor(index / 8) * 40 - 10,
}));

export const Cover = (): VNode => (
  <svg class="drawing" viewBox="0 0 320 180" aria-hidden="true">
    <rect width="320" height="180" fill="#27405c" />
    {SQUARES.map(({ x, y }) => (
      <rect key={`${x} ${y}`} x={x + 3} y={y + 3} width="34" height="34" rx="7" fill="#31506f" />
    ))}
    <g fill="none" stroke-width="4" stroke-linecap="round" stroke-linejoin="round">
      <path d="M60 130h40V90h56" stroke="#f3c566" stroke-dasharray="0 10" />
      <rect x="156" y="69" width="48" height="48" rx="10" fill="#b9852b" />
      <rect x="156" y="63" width="48" height="48" rx="10" fill="#f3c566" />
      <path d="m169 100 11-26 11 26m-18-8h14" stroke="#27405c" stroke-width="5" />
      <path d="m216 82 8 8-8 8m-44-44 8-8 8 8m-16 73 8 8 8-8" stroke="#fbf6ea" />
    </g>
  </svg>
);
