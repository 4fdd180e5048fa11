import type { Direction } from "@parlor/games/adventure/frontend";
import {
  type Cell,
  drawing,
  isCompass,
  type Journey,
  type Link,
  OPPOSITE,
  route,
} from "@parlor/games/adventure/frontend";
import type { VNode } from "preact";
import type { Chart, ChartedLink, ChartedRoom } from "./chart.ts";

export function RoomMark({ room, isHere }: { room: ChartedRoom; isHere: boolean }): VNode {
  const { x, y } = drawing.centreOf(room.cell);
  const lines = drawing.lettering(room.name);
  return (
    <g
      class={`map-room ${isHere ? "here" : ""} ${room.isDark ? "dark" : ""}`}
      transform={`translate(${x} ${y})`}
    >
      <title>{room.name}</title>
      <path class="map-floor" d={drawing.FLOOR} />
      <path class="map-ink" d={drawing.outline(room.id)} pathLength={1} />
      {lines.map((line, index) => (
        <text key={index} y={drawing.dropOf(index, lines.length)}>
          {line}
        </text>
      ))}
    </g>
  );
}

/** Names the side of a room at which a link comes in. */
export const arrivalOf = ({ to, direction, back }: Link): string =>
  `${to} ${back ?? OPPOSITE[direction]}`;

interface StubsProps {
  readonly room: ChartedRoom;
  /** The arrivals of links, which need no stub on top of them. */
  readonly drawn: ReadonlySet<string>;
}

/** The exits that are yet to be taken. */
export const Stubs = ({ room: { id, cell, untried }, drawn }: StubsProps): VNode => (
  <g>
    {untried
      .filter((exit) => !drawn.has(`${id} ${exit}`))
      .map((exit) => (
        <g key={exit}>
          <path class="map-stub" d={drawing.stub(cell, exit)} />
          <Signpost cell={cell} exit={exit} />
        </g>
      ))}
  </g>
);

interface LinkMarkProps {
  readonly link: ChartedLink;
  readonly from: ChartedRoom;
  readonly to: ChartedRoom;
  isTaken(cell: Cell): boolean;
}

export function LinkMark({ link, from, to, isTaken }: LinkMarkProps): VNode {
  const { direction, back } = link;
  const arriving = back ?? OPPOSITE[direction];
  const isLoop = from === to;
  const line = isLoop
    ? drawing.loop(from.cell, direction)
    : route({ cell: from.cell, exit: direction }, { cell: to.cell, exit: arriving }, isTaken);
  // An untried exit on the facing side most likely leads back, so it is too soon for an arrow.
  const isOneWay = !back && !isLoop && !to.isDark && !to.untried.includes(arriving);
  return (
    <g class="map-link">
      <path
        class={isCompass(direction) ? "map-ink" : "map-stairs"}
        d={line}
        pathLength={isCompass(direction) ? 1 : undefined}
      />
      {isOneWay && <path class="map-arrow" d={drawing.arrowhead(to.cell, arriving)} />}
      {link.isGuarded && <path class="map-gate" d={drawing.gate(from.cell, direction)} />}
      {link.isBackGuarded && <path class="map-gate" d={drawing.gate(to.cell, arriving)} />}
      <Signpost cell={from.cell} exit={direction} />
      {back && back !== OPPOSITE[direction] && <Signpost cell={to.cell} exit={back} />}
    </g>
  );
}

export const LeapMark = ({ link: { direction }, from, to, isTaken }: LinkMarkProps): VNode => (
  <path
    class="map-leap"
    d={route(
      { cell: from.cell, exit: direction },
      { cell: to.cell, exit: OPPOSITE[direction] },
      isTaken,
    )}
  />
);

export function JourneyMark({ journey, chart }: { journey: Journey; chart: Chart }): VNode | null {
  const { leaving, arriving, commands } = journey;
  const from = journey.from === null ? undefined : chart.rooms.get(journey.from);
  const to = chart.rooms.get(journey.to);
  if (!to) return null;
  const line = from
    ? route({ cell: from.cell, exit: leaving }, { cell: to.cell, exit: arriving }, chart.isTaken)
    : drawing.fromAfar(to.cell, arriving);
  return (
    <g class="map-journey">
      <title>{commands.join(", ")}</title>
      <path class="map-stub" d={line} />
      <path class="map-arrow" d={drawing.arrowhead(to.cell, arriving)} />
    </g>
  );
}

/** Names an exit whose direction the paper cannot show. */
function Signpost({ cell, exit }: { cell: Cell; exit: Direction }): VNode | null {
  if (isCompass(exit)) return null;
  const { x, y } = drawing.signpostAt(cell, exit);
  return (
    <text class="map-sign" x={x} y={y}>
      {exit}
    </text>
  );
}
