import { LANDMARKS } from "@parlor/games/trail/frontend";
import type { VNode } from "preact";
import { hue, mix, tint } from "../palette.ts";
import { Line, Place } from "../place.tsx";
import { Fort, Town } from "./buildings.tsx";
import { ChimneyRock, lee } from "./landforms.tsx";

/** A granite dome that emigrants likened to a turtle. */
function IndependenceRock(): VNode {
  const granite = mix(hue.slate, hue.rose, 0.42);
  return (
    <>
      <path d="M-135 0q8-40 50-56 40-16 78-8 18 4 30 10 50-8 80 16 22 16 30 38z" fill={granite} />
      <path d="M23-54q50-8 80 16 22 16 30 38H-30Q70-6 84-26 66-50 23-54z" fill={lee(granite)} />
      <Line
        d="M-72-56q-18 20-20 48M-30-62q-8 16-6 36M22-52q10 14 10 34"
        colour={lee(granite)}
        width={1.6}
      />
      <Line d="M-100-40q24-20 60-21" colour={tint(granite)} width={3} />
    </>
  );
}

/** Winds down from the horizon and passes behind the near ground. */
function River(): VNode {
  return (
    <>
      <path
        d="M60-20h44q-90 5-40 10 150 10 96 22-14 6 40 20H-190q-10-20 70-28 110-8 80-14-10-7 100-10z"
        fill={mix(hue.water, hue.sky, 0.45)}
      />
      <Line
        d="M-10-12h26M10-4h50M-70 4h44M50 6h56M-130 15h40M-20 16h36"
        colour={hue.cream}
        width={1.3}
        opacity={0.8}
      />
    </>
  );
}

const SIGHTS: Readonly<Record<string, () => VNode>> = {
  Independence: () => <Town />,
  "Kansas River": River,
  "Platte River": River,
  "Chimney Rock": () => <ChimneyRock scale={1.1} colour={mix(hue.orange, hue.tan, 0.35)} />,
  "Fort Laramie": () => <Fort scale={0.8} />,
  "Independence Rock": IndependenceRock,
  "Fort Bridger": () => <Fort scale={0.7} />,
  "Fort Hall": () => <Fort scale={0.75} />,
  "Three Island Crossing": River,
  "Fort Boise": () => <Fort scale={0.7} />,
  "The Dalles": River,
  "Oregon City": () => <Town scale={0.85} />,
};

/** Units of the picture to a mile. At this rate 100 miles either way stays within a phone's crop. */
export const SIGHT_RATE = 2;
const VISIBLE_MILES = 110;
/** A landmark the party has reached stands above the oxen, where the wagon cannot hide it. */
const ABREAST = 530;

/** Every landmark at its own mile, on a layer that slides at `SIGHT_RATE`. */
export function Sights({ miles }: { readonly miles: number }): VNode {
  return (
    <>
      {LANDMARKS.map(({ name, mile }) => {
        const Sight = SIGHTS[name];
        const opacity = Math.abs(miles - mile) <= VISIBLE_MILES ? 1 : 0;
        return (
          Sight && (
            <g key={name} class="art-sight" style={{ opacity }}>
              <Place x={ABREAST - mile * SIGHT_RATE} y={201}>
                <Sight />
              </Place>
            </g>
          )
        );
      })}
    </>
  );
}
