// Prints the counts from vitest's JSON report as one plain line.
import { readFileSync } from "node:fs";

const report = JSON.parse(readFileSync(process.argv[2], "utf8"));
// A file that cannot even load has no failed tests of its own, but is a failure.
const brokenFiles = report.testResults.filter(
  ({ status, assertionResults }) =>
    status === "failed" && !assertionResults.some((test) => test.status === "failed"),
);
const skipped = report.numPendingTests > 0 ? `, ${report.numPendingTests} skipped` : "";
console.log(
  `${report.numPassedTests} passed, ${report.numFailedTests + brokenFiles.length} failed${skipped}`,
);
