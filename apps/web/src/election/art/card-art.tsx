import type { Card } from "@parlor/core/election";
import type { VNode } from "preact";
import { AQUA, BERRY, BROWN, GOLD, GREEN, SILVER, TAN, TEAL, WHITE } from "./palette.ts";
import { Line, Square, Tube } from "./pen.tsx";

function BananaPeel(): VNode {
  return (
    <>
      <path d="m21 11 1-7h6l-1 8z" fill={BROWN} />
      <path
        d="M20 10h8q4 8 4 14 4 11 14 9-6 11-19 1h-7Q8 43 2 32q11 2 14-8 0-7 4-14z"
        fill={GOLD}
      />
      <path d="M17 25q7-5 14 0 1 14-9 20-7-9-5-20z" fill="#ffeb9c" />
      <Line d="m11 16-5-3m31 3 5-3" colour={BERRY} width={2.6} />
    </>
  );
}

function Waves(): VNode {
  return (
    <>
      <path d="M3 38C4 14 16 5 28 6q12 1 13 13-11-5-12 4 1 9 16 9v6z" fill={TEAL} />
      <path d="M17 9q7-5 15-2 10 3 9 13-5 2-7-3-6 2-7-3-8 1-10-5z" fill={WHITE} />
      <path d="M3 35q5 4 11 0 5 4 10 0 5 4 10 0 6 4 11 0v8H3z" fill={AQUA} />
    </>
  );
}

function RiverBoat(): VNode {
  return (
    <>
      <path d="M27 18 26 6h8l-1 12z" fill={GOLD} />
      <rect x={13} y={17} width={26} height={13} rx={2} fill={WHITE} />
      <Line d="M25 23h0m8 0h0" width={4} />
      <path d="M8 29h37l-6 10H8z" fill={BERRY} />
      <circle cx={12} cy={29} r={9} fill={TAN} />
      <Line d="M12 20v18m-9-9h18M6 23l12 12m0-12L6 35" width={1.5} />
      <path d="M3 37q5 4 11 0 5 4 10 0 5 4 10 0 6 4 11 0v8H3z" fill={AQUA} />
    </>
  );
}

function Bus(): VNode {
  return (
    <>
      <path d="M7 10h29q6 0 8 14v12H3V14q0-4 4-4z" fill={GREEN} />
      <path d="M8 15h8v9H8zm12 0h8v9h-8zm12 0h6l2 9h-8z" fill={WHITE} stroke-width={1.6} />
      <Line d="M6 28h35" colour={GOLD} width={2.4} />
      <circle cx={13} cy={36} r={5.5} fill={SILVER} />
      <circle cx={34} cy={36} r={5.5} fill={SILVER} />
      <Line d="M13 36h0m21 0h0" width={3.4} />
    </>
  );
}

function Megaphone(): VNode {
  return (
    <>
      <path d="m11 29 3 13h7l-3-13z" fill={SILVER} />
      <path d="M11 19q12-2 20-11v32q-8-8-20-10z" fill={BERRY} />
      <rect x={3} y={18} width={9} height={13} rx={3} fill={GOLD} />
      <ellipse cx={31} cy={24} rx={4} ry={16} fill={WHITE} />
      <Line d="m39 15 5-4m-4 13h6m-7 9 5 4" colour={TEAL} width={3} />
    </>
  );
}

function Acorn(): VNode {
  return (
    <>
      <Tube d="M24 12q0-5 4-7" colour={BROWN} width={2.4} />
      <path d="M11 23q-1 16 13 22 14-6 13-22z" fill={TAN} />
      <path d="M7 24c0-18 34-18 34 0z" fill={BROWN} />
      <Line d="M16 19h0m5-3h0m3 4h0m4-4h0m4 3h0" colour={TAN} />
      <Line d="M19 30h0m10 0h0" width={3.2} />
      <Line d="M21 35q3 3 6 0" />
    </>
  );
}

function MapPin(): VNode {
  return (
    <>
      <path d="m8 32-5 13h42l-5-13z" fill={GREEN} />
      <path d="M24 40Q11 25 11 16a13 13 0 0 1 26 0q0 9-13 24z" fill={BERRY} />
      <circle cx={24} cy={16} r={5} fill={WHITE} />
    </>
  );
}

function Podium(): VNode {
  return (
    <>
      <Tube d="M20 18q0-8 7-9" colour={SILVER} width={1.4} />
      <ellipse cx={31} cy={8} rx={6} ry={4.5} fill={SILVER} />
      <path d="m11 23 3 22h20l3-22z" fill={BROWN} />
      <rect x={6} y={17} width={36} height={7} rx={2} fill={TAN} />
      <path d="m24 27 2 5h5l-4 4 2 5-5-3-5 3 2-5-4-4h5z" fill={GOLD} stroke="none" />
    </>
  );
}

/** The emblem for the card's most notable effect. */
function emblemOf({ effects, pick }: Card): () => VNode {
  if (effects.some(({ isGaffe }) => isGaffe)) return BananaPeel;
  const areas = effects.filter(({ steps }) => steps > 0).map(({ area }) => area);
  const water = [pick, ...areas].find((area) => area?.kind === "water");
  if (water) return water.water === "Mississippi" ? RiverBoat : Waves;
  const kinds = new Set(areas.map(({ kind }) => kind));
  if (kinds.has("neighbours")) return Bus;
  if (kinds.has("region") || kinds.has("division")) return Megaphone;
  if (kinds.has("small")) return Acorn;
  return pick ? Podium : MapPin;
}

export function CardArt({ card }: { readonly card: Card }): VNode {
  const Emblem = emblemOf(card);
  return (
    <Square size={48}>
      <Emblem />
    </Square>
  );
}
