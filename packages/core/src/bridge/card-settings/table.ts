// The one table of a convention card's settings. Its file, form, printed page and checks all come from here.

import type { BaseSystem } from "../convention-card.ts";
import { THEY_INTERFERE, THEY_OPEN } from "./contested.ts";
import { LEADS_AND_SIGNALS } from "./leads-and-signals.ts";
import { type CardSetting, SETTING_GROUPS, type SettingGroup, type Ungrouped } from "./setting.ts";
import { NOTRUMP_RESPONSES, OPENINGS, REBIDS, SLAMS, SUIT_RESPONSES } from "./uncontested.ts";

export const BASE_APPROACHES: Readonly<Record<BaseSystem, string>> = {
  sayc: "Five-card majors and a strong 2♣. A new suit at the two level forces for one round.",
  "2/1":
    "Five-card majors and a strong 2♣. A new suit at the two level forces to game, unless responder has passed or they have bid.",
  acol: "Four-card majors and a strong 2♣. Raises and notrump bids are limit bids.",
};

const BY_GROUP: Readonly<Record<SettingGroup, readonly Ungrouped[]>> = {
  "Opening bids": OPENINGS,
  "Responses to a suit": SUIT_RESPONSES,
  "Responses to 1NT": NOTRUMP_RESPONSES,
  Rebids: REBIDS,
  "When they open": THEY_OPEN,
  "When they interfere": THEY_INTERFERE,
  Slams: SLAMS,
  "Leads and signals": LEADS_AND_SIGNALS,
};

export const CARD_SETTINGS: readonly CardSetting[] = SETTING_GROUPS.flatMap((group) =>
  BY_GROUP[group].map((setting) => ({ ...setting, group })),
);
