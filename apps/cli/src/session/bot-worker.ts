import { parentPort, workerData } from "node:worker_threads";
import { listingOf } from "@parlor/games/frontend";
import { expose } from "comlink";
import nodeEndpoint from "comlink/dist/esm/node-adapter.mjs";

// Messages wait in the port until there is a listener, so none is lost while the game loads.
const box = await listingOf(String(workerData))?.load();
if (box && parentPort) expose(box.bot, nodeEndpoint(parentPort));
