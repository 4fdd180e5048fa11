import type { VNode } from "preact";

const SQUARES = Array.from({ length: 8 * 5 }, (_, index) => ({
  x: (index % 8) * 40,
  y: Math.floor(index / 8) * 40 - 10,
}));

export const Cover = (): VNode => (
  <svg viewBox="0 0 320 180" aria-hidden="true">
    <rect width="320" height="180" fill="#27405c" />
    {SQUARES.map(({ x, y }) => (
      <rect key={`${x} ${y}`} x={x + 3} y={y + 3} width="34" height="34" rx="7" fill="#31506f" />
    ))}
    <path
      d="M60 130h40V90h56"
      fill="none"
      stroke="#f3c566"
      stroke-width="4"
      stroke-dasharray="0 10"
      stroke-linecap="round"
    />
    <rect x="156" y="69" width="48" height="48" rx="10" fill="#b9852b" />
    <rect x="156" y="63" width="48" height="48" rx="10" fill="#f3c566" />
    <path
      d="m169 100 11-26 11 26m-18-8h14"
      fill="none"
      stroke="#27405c"
      stroke-width="5"
      stroke-linecap="round"
      stroke-linejoin="round"
    />
    <path
      d="m216 82 8 8-8 8m-44-44 8-8 8 8m-16 73 8 8 8-8"
      fill="none"
      stroke="#fbf6ea"
      stroke-width="4"
      stroke-linecap="round"
      stroke-linejoin="round"
    />
  </svg>
);
