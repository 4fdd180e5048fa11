/** The postal codes of the 50 states and DC, in alphabetical order. */
// biome-ignore format: a few lines read better than fifty-one
export const STATE_CODES = [
  "AK", "AL", "AR", "AZ", "CA", "CO", "CT", "DC", "DE", "FL", "GA", "HI", "IA",
  "ID", "IL", "IN", "KS", "KY", "LA", "MA", "MD", "ME", "MI", "MN", "MO", "MS",
  "MT", "NC", "ND", "NE", "NH", "NJ", "NM", "NV", "NY", "OH", "OK", "OR", "PA",
  "RI", "SC", "SD", "TN", "TX", "UT", "VA", "VT", "WA", "WI", "WV", "WY",
] as const;
export const REGIONS = ["Northeast", "South", "Midwest", "West"] as const;
export const DIVISIONS = [
  "East North Central",
  "East South Central",
  "Middle Atlantic",
  "Mountain",
  "New England",
  "Pacific",
  "South Atlantic",
  "West North Central",
  "West South Central",
] as const;
export const WATERS = ["Atlantic", "Pacific", "Gulf", "Great Lakes", "Mississippi"] as const;

/** The District of Columbia counts as a state throughout, except in the House. */
export type StateCode = (typeof STATE_CODES)[number];
export type Region = (typeof REGIONS)[number];
export type Division = (typeof DIVISIONS)[number];
export type Water = (typeof WATERS)[number];

/** A state, or DC, which alone has no capital. Its population is from the 2020 census. */
export interface State {
  readonly code: StateCode;
  readonly name: string;
  /** The Census Bureau's number, which maps use. */
  readonly fips: string;
  readonly electors: number;
  readonly population: number;
  readonly capital: string | null;
  readonly region: Region;
  readonly division: Division;
  readonly waters: readonly Water[];
  /** On land or along a river, and not those met only in open water. */
  readonly neighbours: readonly StateCode[];
  /** Met only at the Four Corners. */
  readonly corners: readonly StateCode[];
}
