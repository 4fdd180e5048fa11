import type { VNode } from "preact";
import { Ox } from "../figures/ox.tsx";
import { DAUGHTER, FATHER, MOTHER, Person, SON } from "../figures/person.tsx";
import { Wagon } from "../figures/wagon.tsx";
import { Birds, SCENE, Stars, sprinkle } from "../land/backdrop.tsx";
import { Cabin } from "../land/buildings.tsx";
import { Boulder, ChimneyRock, Hills, Mesa, Peak } from "../land/landforms.tsx";
import { Flower, Pine, Tree, Tuft } from "../land/plants.tsx";
import { Cloud, Sky, Sun } from "../land/sky.tsx";
import {
  BARK,
  CREAM,
  DENIM,
  GOLD,
  GRASS,
  INK,
  LIME,
  mix,
  NIGHT,
  ORANGE,
  PINE,
  PLUM,
  ROSE,
  RUST,
  SAGE,
  SAND,
  SKY,
  SLATE,
  SNOW,
  TAN,
  WATER,
  WOOD,
} from "../palette.ts";
import { Line, Place, type Placement } from "../place.tsx";

const { width } = SCENE;

/** A headboard cut from a wagon plank, carved with a sprig. */
function Marker(at: Placement): VNode {
  return (
    <Place {...at}>
      <path d="M-17 0v-46h3a14 14 0 0 1 28 0h3V0z" fill={WOOD} />
      <path d="M14-46h3V0h-5v-46q0-9-6-12.5a14 14 0 0 1 8 12.5z" fill={BARK} />
      <Line d="M-17-2v-44h3a14 14 0 0 1 14-14" colour={GOLD} width={1.1} />
      <Line d="M-10-3q1-8 0-15M-2-2v-9M7-4q-1-7 0-14M-4-59l1 6M8-50v7" colour={BARK} width={0.5} />
      <Line d="M-1-28v-16M-9-23H7" colour={SAND} width={0.9} />
      <path
        d="M-1-43q-3-4 0-8 3 4 0 8zm0 5q-6-1-7-7 6 1 7 7zm0 0q6-1 7-7-6 1-7 7zm0 7q-6-1-7-7 6 1 7 7zm0 0q6-1 7-7-6 1-7 7z"
        fill={SAND}
      />
    </Place>
  );
}

export function Grave(): VNode {
  const haze = mix(PLUM, ROSE, 0.4);
  const knoll = mix(NIGHT, PINE, 0.35);
  const stone = mix(SLATE, PLUM, 0.4);
  return (
    <>
      <Sky
        colours={[NIGHT, mix(NIGHT, PLUM, 0.7), mix(PLUM, ROSE, 0.6), mix(ORANGE, GOLD, 0.6)]}
        width={width}
        horizon={104}
      />
      <Stars bottom={46} />
      <path d="M206 14a9 9 0 1 0 8 14 8.5 8.5 0 0 1-8-14z" fill={CREAM} />
      <Sun x={66} y={101} scale={1.2} colour={mix(GOLD, CREAM, 0.6)} />
      <Line d="M14 72h46M32 76h52M176 66h44M194 70h50" colour={ROSE} width={2} opacity={0.55} />
      <Birds x={78} y={58} scale={0.7} colour={NIGHT} />
      <Mesa x={10} y={106} scale={0.24} colour={haze} />
      <ChimneyRock x={214} y={106} scale={0.24} colour={haze} />
      <Hills skyline={[104, 102, 106, 103]} width={width} colour={haze} />
      <Hills skyline={[112, 114, 108]} width={width} colour={PLUM} />
      <Wagon x={38} y={114} scale={0.11} />
      <Wagon x={66} y={115} scale={0.13} />
      <Hills skyline={[122, 126, 118, 124]} width={width} colour={mix(PLUM, NIGHT, 0.5)} />
      <Hills skyline={[146, 140, 128, 136]} width={width} colour={knoll} />
      <Marker x={152} y={134} scale={1.2} tilt={2} />
      <Boulder x={168} y={138} scale={0.75} colour={stone} />
      <Boulder x={136} y={139} scale={0.7} colour={stone} />
      <Boulder x={152} y={142} scale={0.65} colour={mix(stone, ROSE, 0.2)} />
      <Boulder x={120} y={142} scale={0.45} colour={stone} />
      <Flower x={128} y={146} scale={1.2} tilt={-10} colour={CREAM} />
      <Flower x={134} y={147} scale={0.9} tilt={8} colour={GOLD} />
      <Flower x={182} y={142} scale={1.1} tilt={8} colour={ROSE} />
      {sprinkle(30, 152, 164).map(({ x, y, chance }) => (
        <Tuft
          key={x}
          x={x}
          y={y}
          scale={0.6 + chance * 0.7}
          tilt={8}
          colour={mix(NIGHT, INK, chance / 3)}
        />
      ))}
    </>
  );
}

function Valley(): VNode {
  const foothills = mix(PINE, SKY, 0.5);
  return (
    <>
      <Hills skyline={[72, 82, 78, 84, 70]} width={width} colour={foothills} />
      {sprinkle(44, 88, 93).map(({ x, y, chance }) => (
        <Pine key={x} x={x} y={y} scale={0.14 + chance / 10} colour={mix(PINE, foothills, 0.5)} />
      ))}
      <Hills skyline={[90, 93, 89]} width={width} colour={mix(LIME, SAGE, 0.4)} />
      <path
        d="M126 92h8q-20 3-4 7 20 8-14 14-18 5 4 14H70q-4-12 30-17 26-5 16-10-6-5 10-8z"
        fill={mix(WATER, SKY, 0.6)}
      />
      <Line d="M116 106h9M92 116h12" colour={CREAM} width={0.7} />
      <path d="M0 100q40-5 84 1l-18 12H0z" fill={GOLD} />
      <Line d="M16 100 4 112M32 99l-12 13M48 99l-12 13M64 100 52 112" colour={ORANGE} width={0.7} />
      <Tree x={152} y={106} scale={0.3} colour={ORANGE} />
      <Tree x={90} y={102} scale={0.22} colour={RUST} />
      <Tree x={18} y={116} scale={0.62} colour={ORANGE} />
      <Cabin x={52} y={116} scale={0.66} flip />
    </>
  );
}

export function Arrival(): VNode {
  return (
    <>
      <Sky
        colours={[mix(SKY, WATER, 0.3), mix(SKY, CREAM, 0.6), mix(GOLD, CREAM, 0.4)]}
        width={width}
        horizon={84}
      />
      <Sun x={44} y={44} scale={0.9} colour={CREAM} />
      <Cloud x={196} y={30} scale={0.5} colour={SNOW} />
      <Peak x={128} y={96} scale={0.72} colour={mix(SLATE, DENIM, 0.15)} />
      <Cloud x={90} y={66} scale={0.36} colour={CREAM} flip />
      <Birds x={68} y={24} scale={0.7} colour={DENIM} />
      <Valley />
      <Hills skyline={[116, 124, 114]} width={width} colour={LIME} />
      <Line
        d="M2 122l64 4M2 125.5l64 4M6 120v8M20 121v8M34 122v8M48 123v8M62 124v8"
        colour={WOOD}
      />
      <Pine x={232} y={126} scale={1.4} colour={PINE} />
      <Hills skyline={[146, 136, 130]} width={width} colour={mix(LIME, GRASS, 0.6)} />
      <path d="M240 138q-80-2-140 4-24 2-40 8 80-4 180 2z" fill={mix(SAND, TAN, 0.3)} />
      <Line d="M182 132l-40-4" colour={BARK} width={1.5} />
      <Ox x={152} y={145} scale={0.46} yoked />
      <Wagon x={202} y={146} scale={0.5} />
      <Person who={SON} x={72} y={150} scale={0.58} arm="reach" walking />
      <Person who={FATHER} x={90} y={148} scale={0.58} arm="raise" />
      <Person who={MOTHER} x={104} y={149} scale={0.55} />
      <Person who={DAUGHTER} x={117} y={151} scale={0.56} arm="reach" />
      <Hills skyline={[152, 157, 154]} width={width} colour={mix(GRASS, PINE, 0.55)} />
      {sprinkle(22, 157, 163).map(({ x, y, chance }) => (
        <Flower key={x} x={x} y={y} scale={0.55} colour={chance > 0.5 ? CREAM : GOLD} />
      ))}
    </>
  );
}
