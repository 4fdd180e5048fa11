import "./map.css";
import { type Cell, drawing, type Link } from "@parlor/games/adventure/frontend";
import { counted } from "@parlor/games/frontend";
import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { IconButton } from "../../ui/controls/button.tsx";
import type { Chart, ChartedRoom } from "./chart.ts";
import { arrivalOf, JourneyMark, LeapMark, LinkMark, RoomMark, Stubs } from "./marks.tsx";
import { type Camera, useCamera } from "./use-camera.ts";

/** Cells drawn beyond each edge, so that there is something to slide into view. */
const MARGIN = 2;

/** Whether anything between two cells can be seen. Nothing else is drawn. */
function isInSight({ size, centre, scale }: Camera, a: Cell, b: Cell): boolean {
  const overlaps = (axis: "x" | "y"): boolean => {
    const middle = centre[axis] / drawing.PITCH[axis];
    const reach = size[axis] / scale / drawing.PITCH[axis] / 2 + MARGIN;
    return (
      Math.max(a[axis], b[axis]) >= middle - reach && Math.min(a[axis], b[axis]) <= middle + reach
    );
  };
  return size.x > 0 && overlaps("x") && overlaps("y");
}

interface RoomMapProps {
  readonly chart: Chart;
  readonly here: number;
  /** It shows the whole world, and not only what has been explored. */
  readonly isWhole?: boolean;
}

export function RoomMap({ chart, here, isWhole = false }: RoomMapProps): VNode {
  const frame = useRef<HTMLElement>(null);
  const camera = useCamera(frame, chart, here, isWhole);
  const { size, centre, scale } = camera;
  const rooms = [...chart.rooms.values()].filter(({ cell }) => isInSight(camera, cell, cell));
  const inSight = (link: Link): { link: Link; from: ChartedRoom; to: ChartedRoom }[] => {
    const from = chart.rooms.get(link.from);
    const to = chart.rooms.get(link.to);
    return from && to && isInSight(camera, from.cell, to.cell) ? [{ link, from, to }] : [];
  };
  const links = chart.links.flatMap(inSight);
  const arrivals = new Set(links.map(({ link }) => arrivalOf(link)));
  const shift = `${size.x / 2 - centre.x * scale}px, ${size.y / 2 - centre.y * scale}px`;

  return (
    <section
      ref={frame}
      class="room-map screen-only"
      aria-label={isWhole ? "Map of the world" : "Map"}
    >
      <svg
        role="img"
        aria-label={`${counted(chart.rooms.size, "room")} ${isWhole ? "in all" : "so far"}. The arrow keys move the map.`}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to move it
        tabIndex={0}
        onPointerDown={(event) => event.currentTarget.setPointerCapture(event.pointerId)}
        onPointerMove={camera.onPointerMove}
        onKeyDown={camera.onKeyDown}
      >
        <g
          key={size.x > 0}
          class={camera.isPanned ? "" : "map-following"}
          style={{ transform: `translate(${shift}) scale(${scale})` }}
        >
          {chart.leaps.flatMap(inSight).map((ends) => (
            <LeapMark key={ends.to.id} {...ends} isTaken={chart.isTaken} />
          ))}
          {chart.journeys?.map((journey) => (
            <JourneyMark key={`${journey.from} ${journey.to}`} journey={journey} chart={chart} />
          ))}
          {links.map((ends) => (
            <LinkMark
              key={`${ends.link.from} ${ends.link.direction}`}
              {...ends}
              isTaken={chart.isTaken}
            />
          ))}
          {rooms.map((room) => (
            <Stubs key={room.id} room={room} drawn={arrivals} />
          ))}
          {rooms.map((room) => (
            <RoomMark key={room.id} room={room} isHere={room.id === here} />
          ))}
        </g>
      </svg>
      <div class="map-tools">
        <IconButton icon="zoomIn" label="Zoom in" onUse={() => camera.zoom(1)} />
        <IconButton icon="zoomOut" label="Zoom out" onUse={() => camera.zoom(-1)} />
        <IconButton icon="locate" label="Find me" onUse={camera.recentre} />
      </div>
    </section>
  );
}
