import type { Season, Terrain } from "@parlor/games/trail/frontend";
import {
  CREAM,
  DENIM,
  GOLD,
  GRASS,
  LIME,
  MIST,
  mix,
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
} from "./palette.ts";

/** The colours of one kind of country at one time of year. */
export interface Tones {
  readonly sky: readonly string[];
  /** Cliffs and peaks, paled by distance. */
  readonly rock: string;
  readonly far: string;
  readonly middle: string;
  readonly ground: string;
  readonly trail: string;
  readonly foreground: string;
  readonly leaf: string;
  readonly needle: string;
}

const SEASONS = {
  spring: { overhead: SKY, horizon: CREAM, cover: mix(LIME, GRASS, 0.3), leaf: GRASS },
  summer: {
    overhead: mix(WATER, SKY, 0.3),
    horizon: mix(GOLD, CREAM, 0.55),
    cover: mix(GOLD, LIME, 0.3),
    leaf: mix(GRASS, PINE, 0.45),
  },
  autumn: {
    overhead: mix(PLUM, ROSE, 0.55),
    horizon: mix(GOLD, CREAM, 0.25),
    cover: mix(ORANGE, TAN, 0.4),
    leaf: mix(ORANGE, RUST, 0.35),
  },
  winter: {
    overhead: mix(SLATE, SKY, 0.35),
    horizon: mix(ROSE, SNOW, 0.7),
    cover: SNOW,
    leaf: MIST,
  },
};

/** `bare` is how much of the soil shows through the season's cover. */
const TERRAINS = {
  prairie: { soil: GRASS, bare: 0.25, rock: SAGE },
  plains: { soil: SAND, bare: 0.4, rock: TAN },
  bluffs: { soil: TAN, bare: 0.45, rock: mix(ORANGE, TAN, 0.5) },
  mountains: { soil: SAGE, bare: 0.4, rock: mix(DENIM, PLUM, 0.45) },
  desert: { soil: mix(SAND, ROSE, 0.25), bare: 0.8, rock: mix(RUST, PLUM, 0.4) },
  forest: { soil: mix(PINE, GRASS, 0.45), bare: 0.45, rock: mix(PINE, WATER, 0.45) },
};

export function tonesOf(terrain: Terrain, season: Season): Tones {
  const { overhead, horizon, cover, leaf } = SEASONS[season];
  const { soil, bare, rock } = TERRAINS[terrain];
  const isWinter = season === "winter";
  const ground = mix(cover, soil, isWinter ? bare / 6 : bare);
  const depth = isWinter ? SLATE : mix(PINE, WOOD, 0.4);
  return {
    sky: [overhead, horizon],
    rock: mix(rock, horizon, 0.24),
    far: mix(mix(ground, SLATE, 0.35), horizon, 0.3),
    middle: mix(ground, depth, 0.2),
    ground,
    trail: isWinter ? MIST : mix(SAND, TAN, 0.25),
    foreground: mix(ground, depth, 0.5),
    leaf,
    needle: isWinter ? mix(PINE, MIST, 0.25) : PINE,
  };
}
