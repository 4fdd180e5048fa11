import { unwrap } from "parlor/core";
import { parseDeal } from "parlor/parsers/bridge";
import { createPool, createSolver } from "parlor/solver";

// From the test lists of DDS, so that the answers can be checked against its own.
const deals = [
  "N:QJ6.K652.J85.T98 873.J97.AT764.Q4 K5.T83.KQ9.A7652 AT942.AQ4.32.KJ3",
  "E:QJT5432.T.6.QJ82 .J97543.K7532.94 87.A62.QJT4.AT75 AK96.KQ8.A98.K63",
  "N:73.QJT.AQ54.T752 QT6.876.KJ9.AQ84 5.A95432.7632.K6 AKJ9842.K.T8.J93",
].map((text) => unwrap(parseDeal(text)));

// One question is quick enough to ask on the page's own thread.
const tricks = createSolver().tricks(deals[0], { strain: "S", declarer: "S" });
document.querySelector("#one").append(unwrap(tricks));

// A batch goes to web workers.
const spawn = () => new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
const pool = createPool({ spawn, threads: navigator.hardwareConcurrency });
for await (const table of pool.map(deals, (deal, solver) => solver.table(deal))) {
  document.querySelector("#many").append(`${unwrap(table).N.NT} `);
}
pool.close();
