import type { ConventionCard } from "@parlor/core/bridge";
import type { Conventions } from "../convention.ts";
import { OPENINGS } from "./openings.ts";
import { PRE_EMPTS } from "./pre-empts.ts";
import { TWO_CLUBS } from "./two-clubs.ts";

export const openingBids = (_card: ConventionCard): Conventions => [OPENINGS];

export const afterHighOpenings = (_card: ConventionCard): Conventions => [TWO_CLUBS, PRE_EMPTS];
