import type { ConventionCard } from "@parlor/core/bridge";
import type { Conventions } from "../convention.ts";
import { JACOBY_RAISE } from "./jacoby-raise.ts";
import { MINOR_RAISES } from "./minor-raises.ts";
import { RAISES } from "./raises.ts";
import { RESPONSES } from "./responses.ts";
import { TWO_OVER_ONE } from "./two-over-one.ts";

export const afterArtificialRaises = (_card: ConventionCard): Conventions => [JACOBY_RAISE];

export const responses = (_card: ConventionCard): Conventions => [RESPONSES];

export const afterRaisesAndTwoLevelResponses = (_card: ConventionCard): Conventions => [
  RAISES,
  MINOR_RAISES,
  TWO_OVER_ONE,
];
