import type { Seat } from "@parlor/core/election";
import type { VNode } from "preact";
import type { Hair } from "./hair.tsx";
import type { Look } from "./looks.tsx";
import { AQUA, ORANGE, PINK, PURPLE, WHITE } from "./palette.ts";
import { Line } from "./pen.tsx";

export type Mood = "happy" | "cheering" | "sad";

const JACKET = "M17 99q1-17 25-18h16q24 1 25 18z";

function Jacket({ seat }: { readonly seat: Seat }): VNode {
  return (
    <>
      <path d={JACKET} fill={seat === "first" ? ORANGE : PURPLE} />
      {seat === "first" ? (
        <Line d="M25 91v6m7-10v10m7-9v9m22-9v9m7-10v10m7-6v6" colour={WHITE} width={2.2} />
      ) : (
        <Line d="M24 94h0m7-6h0m3 7h0m7-1h0m18 0h0m7 1h0m3-7h0m7 6h0" colour={WHITE} width={3.8} />
      )}
      <path d="m40 82 10 16 10-16z" fill={WHITE} stroke-width={1.8} />
    </>
  );
}

function Eyes({ mood }: { readonly mood: Mood }): VNode {
  const pupils = mood === "sad" ? "M41 62.5h0m18 0h0" : "M41.5 61h0m17 0h0";
  return (
    <>
      <g fill={WHITE} stroke-width={1.4}>
        <ellipse cx={41} cy={61} rx={4.6} ry={5} />
        <ellipse cx={59} cy={61} rx={4.6} ry={5} />
      </g>
      {mood === "cheering" ? (
        <Line d="M38.5 62.5q2.5-5 5 0m13 0q2.5-5 5 0" />
      ) : (
        <Line d={pupils} width={5.8} />
      )}
      {mood === "sad" && <Line d="m35 58 9-4m21 4-9-4" width={2.4} />}
    </>
  );
}

function Mouth({ mood }: { readonly mood: Mood }): VNode {
  if (mood === "sad") {
    return (
      <>
        <Line d="M43 79q7-7 14 0" width={2.4} />
        <path d="M35 66q-7 10 0 10t0-10z" fill={AQUA} stroke-width={1.3} />
      </>
    );
  }
  if (mood === "happy")
    return <path d="M40 73h20q-3 7-10 7t-10-7z" fill={WHITE} stroke-width={1.8} />;
  return (
    <>
      <path d="M39 71h22q-1 12-11 12T39 71z" fill="#6e2239" stroke-width={1.8} />
      <Line d="M47 79.5h6" colour={PINK} width={4} />
      <Line d="M43 73h14" colour={WHITE} />
    </>
  );
}

interface BustProps {
  readonly look: Look;
  readonly hair: Hair;
  readonly seat: Seat;
  readonly mood: Mood;
}

/** A candidate's head and shoulders, in a square of 100. */
export function Bust({ look, hair, seat, mood }: BustProps): VNode {
  return (
    <>
      {hair.Back && <hair.Back />}
      <Jacket seat={seat} />
      <g fill={look.skin}>
        <circle cx={27} cy={65} r={4.5} />
        <circle cx={73} cy={65} r={4.5} />
        <rect x={28} y={42} width={44} height={44} rx={20} />
      </g>
      <Line d="M34 71h0m32 0h0" colour="#f0607055" width={7} />
      <hair.Front />
      {look.Makeup && <look.Makeup />}
      <Eyes mood={mood} />
      <Line d="M47.5 68q2.5 2 5 0" width={1.6} />
      <Mouth mood={mood} />
      {look.Prop && <look.Prop />}
    </>
  );
}
