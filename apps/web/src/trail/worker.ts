import { createGuide } from "@parlor/bots/trail";
import { expose } from "comlink";

expose(createGuide());
