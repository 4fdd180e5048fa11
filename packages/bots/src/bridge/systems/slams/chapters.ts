import type { ConventionCard } from "@parlor/core/bridge";
import type { Conventions } from "../convention.ts";
import { ACE_ASKING } from "./ace-asking.ts";
import { SLAM_TRIES } from "./slam-tries.ts";
import { SLAMS } from "./slams.ts";

export const aceAsking = (_card: ConventionCard): Conventions => [ACE_ASKING];

export const slamTries = (_card: ConventionCard): Conventions => [SLAM_TRIES];

export const slamBidding = (_card: ConventionCard): Conventions => [SLAMS];
