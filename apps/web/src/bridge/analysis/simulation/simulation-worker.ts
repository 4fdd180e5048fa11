import { Simulator } from "@parlor/games/bridge/frontend";
import { expose } from "comlink";

expose(new Simulator());
