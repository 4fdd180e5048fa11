import { electionBot } from "@parlor/bots/election/internal";
import { expose } from "comlink";

expose(electionBot);
