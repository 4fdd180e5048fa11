// Every colour in the trail's art is one of these or a mix of two, in light and dark themes alike.

export const INK = "#33241f";
export const BARK = "#5c3b28";
export const WOOD = "#96603a";
export const TAN = "#cf9f66";
export const SAND = "#ebcf9a";
export const CREAM = "#fdf3d9";
export const SNOW = "#fbfcfa";
export const GOLD = "#f0b646";
export const ORANGE = "#e5813a";
export const RUST = "#b24a2d";
export const ROSE = "#e59a80";
export const SKIN = "#eab48a";
export const LIME = "#b3c464";
export const GRASS = "#7d9f4d";
export const SAGE = "#97a583";
export const PINE = "#2c5646";
export const SKY = "#8cc4cf";
export const WATER = "#4f97ad";
export const DENIM = "#3b6482";
export const SLATE = "#74849a";
export const MIST = "#d3dcdd";
export const PLUM = "#6b5583";
export const NIGHT = "#232c4d";

const channel = (colour: string, offset: number): number =>
  Number.parseInt(colour.slice(offset, offset + 2), 16);

/** Blends two `#rrggbb` colours: a share of 0 gives the first, 1 the second. */
export function mix(from: string, to: string, share: number): string {
  const channels = [1, 3, 5].map((offset) => {
    const value = channel(from, offset) * (1 - share) + channel(to, offset) * share;
    return Math.round(value).toString(16).padStart(2, "0");
  });
  return `#${channels.join("")}`;
}

export const shade = (colour: string): string => mix(colour, INK, 0.24);
export const tint = (colour: string): string => mix(colour, CREAM, 0.35);
