export { formatElectionMove, parseElectionMove } from "./moves.ts";
