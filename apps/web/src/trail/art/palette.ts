// Every colour in the trail's art is one of these or a mix of two, in light and dark themes alike.

export const hue = {
  ink: "#33241f",
  bark: "#5c3b28",
  wood: "#96603a",
  tan: "#cf9f66",
  sand: "#ebcf9a",
  cream: "#fdf3d9",
  snow: "#fbfcfa",
  gold: "#f0b646",
  orange: "#e5813a",
  rust: "#b24a2d",
  rose: "#e59a80",
  skin: "#eab48a",
  lime: "#b3c464",
  grass: "#7d9f4d",
  sage: "#97a583",
  pine: "#2c5646",
  sky: "#8cc4cf",
  water: "#4f97ad",
  denim: "#3b6482",
  slate: "#74849a",
  mist: "#d3dcdd",
  plum: "#6b5583",
  night: "#232c4d",
} as const;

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

export const shade = (colour: string): string => mix(colour, hue.ink, 0.24);
export const tint = (colour: string): string => mix(colour, hue.cream, 0.35);
