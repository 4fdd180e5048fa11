import { parentPort } from "node:worker_threads";
import { serveSolver } from "@parlor/solver";

serveSolver(parentPort);
