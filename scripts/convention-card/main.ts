import { writeFileSync } from "node:fs";
import { SAYC } from "../../packages/bots/src/bridge/index.ts";
import { CARD_FILE, conventionCard } from "./card.ts";

writeFileSync(CARD_FILE, conventionCard(SAYC));
