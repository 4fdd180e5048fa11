import { parentPort } from "node:worker_threads";
import { Simulator } from "@parlor/games/bridge/frontend";
import { expose } from "comlink";
import nodeEndpoint from "comlink/dist/esm/node-adapter.mjs";

if (parentPort) expose(new Simulator(), nodeEndpoint(parentPort));
