import { chartOf, describeProgress, type Simulation } from "@parlor/games/bridge/frontend";
import { clip } from "../../terminal/columns.ts";
import { asLines } from "../../terminal/output.ts";
import { currentPage, currentRows, isRichTerminal } from "../../terminal/page.ts";
import { showProgress } from "../../terminal/progress.ts";
import type { SimulationFlags } from "../flags.ts";
import { chartLines } from "./layout.ts";

interface Watcher {
  update(): void;
  /** Wipes out what it has drawn. */
  end(): void;
}

const REDRAW_MS = 150;

/** A chart that is drawn over itself, and never taller than the window. */
function liveChart(simulation: Simulation, { scoring }: SimulationFlags): Watcher {
  let height = 0;
  let drawnAt = 0;

  function draw(lines: readonly string[]): void {
    const back = height > 0 ? `\r\x1b[${height}A\x1b[J` : "";
    process.stdout.write(back + asLines(lines));
    height = lines.length;
  }

  const status = (text: string): string => clip(`${text}. Ctrl-C stops.`, currentPage().width);
  draw([status("Fitting the hands to the auction")]);
  return {
    update() {
      if (performance.now() - drawnAt < REDRAW_MS) return;
      drawnAt = performance.now();
      const chart = chartLines(chartOf(simulation, scoring), currentPage());
      draw([
        ...chart.slice(0, Math.max(0, currentRows() - 2)),
        status(describeProgress(simulation)),
      ]);
    },
    end: () => draw([]),
  };
}

/** Shows a simulation as it runs: as its chart on a terminal, or else as a bar on standard error. */
export function watch(simulation: Simulation, flags: SimulationFlags): Watcher {
  if (isRichTerminal() && !flags.json) return liveChart(simulation, flags);
  const { advance, end } = showProgress(simulation.question.layouts, "layouts");
  return { update: () => advance(simulation.tally.layouts), end };
}
