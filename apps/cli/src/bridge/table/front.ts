import type { BridgeMatch } from "@parlor/core/bridge";
import { bridgeBox, matchOptions } from "@parlor/games/bridge";
import type { Front } from "../../front.ts";
import { playNew } from "../../play.ts";
import type { TableFlags } from "./command.ts";

export const bridgeFront: Front<BridgeMatch> = {
  box: bridgeBox,
  variants: [{ label: "IMPs", options: matchOptions() }],
};

export const playBridge = (
  _file: string | undefined,
  flags: TableFlags,
  _tools: readonly string[],
): Promise<void> => playNew(bridgeFront, matchOptions(flags), flags);
