import { adventureBox } from "@parlor/games/adventure";
import { expose } from "comlink";

expose(adventureBox.bot);
