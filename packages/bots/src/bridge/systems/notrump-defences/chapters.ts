import type { ConventionCard } from "@parlor/core/bridge";
import type { Conventions } from "../convention.ts";
import { CAPPELLETTI } from "./cappelletti.ts";

export const notrumpDefence = (_card: ConventionCard): Conventions => [CAPPELLETTI];
