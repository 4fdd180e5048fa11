import * as v from "valibot";

type Pair = [number, number];

type State =
  | { type: "Polygon"; id: string; arcs: number[][] }
  | { type: "MultiPolygon"; id: string; arcs: number[][][] };

/** TopoJSON, in which a state's id is its FIPS code. */
export interface StateAtlas {
  type: "Topology";
  transform: { scale: Pair; translate: Pair };
  arcs: Pair[][];
  objects: { states: { type: "GeometryCollection"; geometries: State[] } };
}

const PAIR = v.tuple([v.number(), v.number()]);
const RINGS = v.array(v.array(v.number()));

const STATE = v.variant("type", [
  v.object({ type: v.literal("Polygon"), id: v.string(), arcs: RINGS }),
  v.object({ type: v.literal("MultiPolygon"), id: v.string(), arcs: v.array(RINGS) }),
]);

const ATLAS = v.object({
  type: v.literal("Topology"),
  transform: v.object({ scale: PAIR, translate: PAIR }),
  arcs: v.array(v.array(PAIR)),
  objects: v.object({
    states: v.object({ type: v.literal("GeometryCollection"), geometries: v.array(STATE) }),
  }),
});

/** Reads one of us-atlas's files of states. Rejects if it is missing or damaged. */
export async function fetchStateAtlas(url: string): Promise<StateAtlas> {
  const response = await fetch(url);
  return v.parse(ATLAS, await response.json());
}
