import type { Format } from "@parlor/parsers/adventure/internal";
import { scottTeller } from "./scott/teller.ts";
import type { Teller } from "./teller.ts";
import { worldTeller } from "./world/teller.ts";

export const TELLERS: Readonly<Record<Format, Teller>> = { yaml: worldTeller, scott: scottTeller };
