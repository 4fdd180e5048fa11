// The server under load, on loopback. Name `peer`, `crowd` or `robots` to run only those.

import { measureCrowd } from "./server/crowd.ts";
import { compareWithPeer } from "./server/peer.ts";
import { measureRobots } from "./server/robots.ts";

const PARTS = { peer: compareWithPeer, crowd: measureCrowd, robots: measureRobots };
const named = process.argv.slice(2);

for (const [name, run] of Object.entries(PARTS))
  if (named.length === 0 || named.includes(name)) await run();
