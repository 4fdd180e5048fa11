import type { Season, Terrain } from "@parlor/games/trail/frontend";
import type { VNode } from "preact";
import { useId, useRef } from "preact/hooks";
import { Party } from "../figures/party.tsx";
import { hue, mix } from "../palette.ts";
import type { Parent } from "../place.tsx";
import { tonesOf } from "../tones.ts";
import {
  type Country,
  FarCountry,
  Foreground,
  MiddleCountry,
  NearCountry,
  TILE,
} from "./country.tsx";
import { Peak } from "./landforms.tsx";
import { SIGHT_RATE, Sights } from "./sights.tsx";
import { Cloud, Sky, Sun } from "./sky.tsx";
import { Downfall, Fog } from "./weather.tsx";
import "./landscape.css";

export type Weather = "clear" | "rain" | "snow" | "fog" | "hail";

export interface LandscapeProps {
  readonly miles: number;
  readonly terrain: Terrain;
  readonly season: Season;
  readonly weather: Weather;
  readonly moving: boolean;
}

// A phone shows only the middle 635 units of the width, so the party keeps within them.
const WIDTH = 1200;
const HEIGHT = 300;
const LAST_MILE = 2040;
const HOOD_FIRST_SEEN = 1790;

const SUN_HEIGHTS: Record<Season, number> = { spring: 66, summer: 54, autumn: 104, winter: 92 };

interface SlideProps extends Parent {
  readonly miles: number;
  /** Units of the picture to a mile: more for nearer layers. */
  readonly rate: number;
}

function Slide({ miles, rate, children }: SlideProps): VNode {
  return (
    <g class="art-slide" style={{ transform: `translateX(${miles * rate}px)` }}>
      {children}
    </g>
  );
}

/** Repeats one tile along the whole route, so that no jump in miles can uncover an edge. */
function Strip({ miles, rate, children }: SlideProps): VNode {
  const id = useId();
  const copies = Math.ceil((LAST_MILE * rate) / TILE) + 1;
  return (
    <Slide miles={miles} rate={rate}>
      <use href={`#${id}`} x={TILE} />
      <g id={id}>{children}</g>
      {Array.from({ length: copies }, (_, index) => (
        <use key={index} href={`#${id}`} x={-TILE * (index + 1)} />
      ))}
    </Slide>
  );
}

const keyOf = ({ terrain, season }: Country): string => `${terrain} ${season}`;

/** The country just left, if any, and then the present one, so that one can dissolve into the other. */
function useCountries(country: Country): readonly Country[] {
  const countries = useRef([country]);
  const latest = countries.current.at(-1) ?? country;
  if (keyOf(latest) !== keyOf(country)) countries.current = [latest, country];
  return countries.current;
}

interface DissolveProps {
  readonly countries: readonly Country[];
  readonly depth: (country: Country) => VNode;
}

function Dissolve({ countries, depth: Depth }: DissolveProps): VNode {
  const classes = countries.length > 1 ? ["art-leaving", "art-arriving"] : [];
  return (
    <>
      {countries.map((country, index) => (
        <g key={keyOf(country)} class={classes[index]}>
          <Depth {...country} />
        </g>
      ))}
    </>
  );
}

function SkyLayer({ miles, terrain, season, weather }: LandscapeProps): VNode {
  const isClear = weather === "clear";
  const isStormy = weather === "rain" || weather === "hail";
  const overcast = isStormy ? mix(hue.slate, hue.night, 0.3) : mix(hue.slate, hue.mist, 0.3);
  const colours = isClear ? tonesOf(terrain, season).sky : [overcast, hue.mist];
  const cloud = isClear ? mix(hue.cream, hue.snow, 0.5) : mix(overcast, hue.slate, 0.6);
  const size = isClear ? 1 : 2.4;
  return (
    <>
      <Sky colours={colours} width={WIDTH} horizon={180} />
      {isClear && <Sun x={370} y={SUN_HEIGHTS[season]} scale={1.5} colour={hue.cream} />}
      <Strip miles={miles} rate={0.2}>
        <g opacity={0.8}>
          <Cloud x={140} y={70} scale={1.2 * size} colour={cloud} />
          <Cloud x={500} y={84} scale={0.7 * size} colour={cloud} flip />
          <Cloud x={760} y={58} scale={1.3 * size} colour={cloud} />
          <Cloud x={1030} y={96} scale={0.8 * size} colour={cloud} flip />
        </g>
      </Strip>
    </>
  );
}

/** Mount Hood is in sight for the last 250 miles, so it creeps by behind the farthest hills. */
function MountHood({ miles }: { readonly miles: number }): VNode {
  const rate = 0.8;
  return (
    <Slide miles={miles - LAST_MILE} rate={rate}>
      <g class="art-sight" style={{ opacity: miles >= HOOD_FIRST_SEEN ? 1 : 0 }}>
        <Peak x={660} y={212} scale={1.6} colour={mix(hue.slate, hue.sky, 0.4)} />
      </g>
    </Slide>
  );
}

/** The panorama: the party stays put while the country slides past. */
export function Landscape(props: LandscapeProps): VNode {
  const { terrain, season, weather, moving } = props;
  const miles = Math.min(Math.max(props.miles, 0), LAST_MILE);
  const countries = useCountries({ terrain, season });
  return (
    <svg
      class={`drawing art-landscape ${moving ? "art-moving" : ""}`}
      viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
      preserveAspectRatio="xMidYMax slice"
      aria-hidden="true"
    >
      <SkyLayer {...props} miles={miles} />
      <MountHood miles={miles} />
      <Strip miles={miles} rate={0.6}>
        <Dissolve countries={countries} depth={FarCountry} />
      </Strip>
      <Strip miles={miles} rate={SIGHT_RATE}>
        <Dissolve countries={countries} depth={MiddleCountry} />
      </Strip>
      <Slide miles={miles} rate={SIGHT_RATE}>
        <Sights miles={miles} />
      </Slide>
      <Strip miles={miles} rate={2.5}>
        <Dissolve countries={countries} depth={NearCountry} />
      </Strip>
      {weather === "fog" && <Fog width={WIDTH} height={HEIGHT} />}
      <Party x={600} y={268} scale={1.1} />
      <Strip miles={miles} rate={3.2}>
        <Dissolve countries={countries} depth={Foreground} />
      </Strip>
      {weather !== "clear" && (
        <rect width={WIDTH} height={HEIGHT} fill={hue.night} opacity={0.14} />
      )}
      {weather !== "clear" && weather !== "fog" && (
        <Downfall kind={weather} width={WIDTH} height={HEIGHT} />
      )}
    </svg>
  );
}
