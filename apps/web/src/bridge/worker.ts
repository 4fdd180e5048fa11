import { bridgeBox } from "@parlor/games/bridge";
import { expose } from "comlink";

expose(bridgeBox.bot);
