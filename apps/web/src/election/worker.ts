import { electionBot } from "@parlor/games/election/frontend";
import { expose } from "comlink";

expose(electionBot);
