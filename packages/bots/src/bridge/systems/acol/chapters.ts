import type { ConventionCard } from "@parlor/core/bridge";
import type { Conventions } from "../convention.ts";
import { ACOL_RESPONSES } from "./responses.ts";

export const acol = (card: ConventionCard): Conventions => [card.base === "acol" && ACOL_RESPONSES];
