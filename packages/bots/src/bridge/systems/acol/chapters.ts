import type { ConventionCard } from "@parlor/core/bridge";
import type { Conventions } from "../convention.ts";

export const acol = (_card: ConventionCard): Conventions => [];
