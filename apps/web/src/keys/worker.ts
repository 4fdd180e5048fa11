import { keysBox } from "@parlor/games/keys";
import { expose } from "comlink";

expose(keysBox.bot);
