import type { Direction } from "@parlor/core/adventure/internal";
import { type Cell, isCompass, OPPOSITE } from "./compass.ts";
import * as drawing from "./drawing.ts";
import { clipped, keyTo } from "./legend.ts";
import { withoutAliases } from "./links.ts";
import type { Corridor, Journey, Plan, PlannedRoom } from "./plan.ts";
import { route } from "./route.ts";
import { badge, escaped, label, path, placed } from "./xml.ts";

const MARGIN = 44;
const HEADING = 84;
const NARROWEST = 620;
const TITLE_LETTER_WIDTH = 15;

const STYLE = `
text { fill: #43321f; font: italic 12px Georgia, "Times New Roman", serif; text-anchor: middle; dominant-baseline: central }
.title { font-size: 28px; font-style: normal }
.key { font-style: normal; text-anchor: start }
.sign { font-size: 12px; stroke: #ecdfbe; stroke-width: 5px; stroke-linejoin: round; paint-order: stroke }
.number { fill: #fbf6ea; font: bold 9px sans-serif }
.pale { fill: #fbf6ea }
.paper { fill: #ecdfbe }
.floor { fill: #f8f1df }
.start, circle, .red { fill: #8a2f2b }
.arrow { fill: #43321f }
.ink, .stairs, .journey, .gate, .rule { fill: none; stroke: #43321f; stroke-width: 1.5; stroke-linecap: round }
.stairs { stroke-dasharray: 5 4 }
.journey { stroke: #8a2f2b; stroke-width: 2.2; stroke-dasharray: 0 4.5 }
.gate { stroke: #8a2f2b; stroke-width: 3 }
.rule { stroke-width: 0.6 }
`;

const cellOf = ({ rooms }: Plan, room: number): Cell => rooms.get(room)?.cell ?? { x: 0, y: 0 };

function drawRoom({ id, name, cell }: PlannedRoom, isStart: boolean): string {
  const lines = drawing.lettering(name);
  return placed(drawing.centreOf(cell), [
    `<title>${escaped(name)}</title>`,
    path(isStart ? "floor start" : "floor", drawing.FLOOR),
    path("ink", drawing.outline(id)),
    ...lines.map((line, index) =>
      label(isStart ? "pale" : "name", { x: 0, y: drawing.dropOf(index, lines.length) }, line),
    ),
  ]);
}

const signpost = (cell: Cell, exit: Direction): string =>
  isCompass(exit) ? "" : label("sign", drawing.signpostAt(cell, exit), exit);

function drawCorridor(plan: Plan, corridor: Corridor): string {
  const { direction, back } = corridor;
  const from = { cell: cellOf(plan, corridor.from), exit: direction };
  const to = { cell: cellOf(plan, corridor.to), exit: back ?? OPPOSITE[direction] };
  const isLoop = corridor.from === corridor.to;
  const line = isLoop ? drawing.loop(from.cell, direction) : route(from, to, plan.isTaken);
  return [
    path(isCompass(direction) ? "ink" : "stairs", line),
    back || isLoop ? "" : path("arrow", drawing.arrowhead(to.cell, to.exit)),
    signpost(from.cell, direction),
    back && back !== OPPOSITE[direction] ? signpost(to.cell, back) : "",
    corridor.isGuarded ? path("gate", drawing.gate(from.cell, direction)) : "",
    corridor.isBackGuarded ? path("gate", drawing.gate(to.cell, to.exit)) : "",
  ].join("");
}

function drawJourney(plan: Plan, journey: Journey, number: number): string {
  const to = { cell: cellOf(plan, journey.to), exit: journey.arriving };
  const from =
    journey.from === null ? null : { cell: cellOf(plan, journey.from), exit: journey.leaving };
  const outset = from
    ? drawing.outFrom(from.cell, from.exit, 10)
    : drawing.outFrom(to.cell, to.exit, drawing.AFAR);
  return [
    path("journey", from ? route(from, to, plan.isTaken) : drawing.fromAfar(to.cell, to.exit)),
    path("red", drawing.arrowhead(to.cell, to.exit)),
    badge(outset, number),
  ].join("");
}

/** With space for the ways that go round the outside. */
function extentOf({ rooms }: Plan, axis: "x" | "y"): { low: number; size: number } {
  const places = [...rooms.values()].map(({ cell }) => cell[axis]);
  const low = places.reduce((a, b) => Math.min(a, b), 0);
  const high = places.reduce((a, b) => Math.max(a, b), 0);
  return {
    low: (low - 0.75) * drawing.PITCH[axis],
    size: (high - low + 1.5) * drawing.PITCH[axis],
  };
}

/** The map as a picture that needs no other file. */
export function formatSvg(plan: Plan): string {
  const across = extentOf(plan, "x");
  const down = extentOf(plan, "y");
  const inner = Math.max(NARROWEST, across.size);
  const key = keyTo(plan, inner);
  const foot = HEADING + down.size;
  const width = inner + 2 * MARGIN;
  const height = foot + key.height + MARGIN + 20;
  const frame = (inset: number): string =>
    `M${inset} ${inset}H${width - inset}V${height - inset}H${inset}z`;
  const title = clipped(plan.title, Math.floor(inner / TITLE_LETTER_WIDTH));
  const marks = [
    ...withoutAliases(plan.corridors).map((corridor) => drawCorridor(plan, corridor)),
    ...plan.journeys.map((journey, index) => drawJourney(plan, journey, index + 1)),
    ...[...plan.rooms.values()].map((room) => drawRoom(room, room.id === plan.start)),
  ];
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" role="img">`,
    `<title>${escaped(plan.title)}</title>`,
    `<style>${STYLE}</style>`,
    path("paper", frame(0)) + path("ink", frame(12)) + path("rule", frame(16)),
    label("title", { x: width / 2, y: 56 }, title),
    placed(
      { x: (width - across.size) / 2 - across.low, y: HEADING - down.low },
      marks.map((mark) => `\n${mark}`),
    ),
    path("rule", `M${MARGIN} ${foot}h${inner}`),
    placed({ x: MARGIN, y: foot + 26 }, key.parts),
    "</svg>\n",
  ].join("\n");
}
