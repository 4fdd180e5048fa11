import { electionBot } from "@parlor/bots/election";
import { expose } from "comlink";

expose(electionBot);
