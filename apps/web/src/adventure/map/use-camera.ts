import { drawing } from "@parlor/games/adventure/frontend";
import type { RefObject, TargetedKeyboardEvent, TargetedPointerEvent } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Chart } from "./chart.ts";

type Point = drawing.Point;
const { PITCH } = drawing;

/** Left to itself, the map shrinks to fit only for as long as its lettering stays easy to read. */
const SCALE = {
  least: 0.25,
  overview: 0.6,
  legible: 0.8,
  natural: 1.1,
  most: 2,
  step: 1.4,
} as const;

const PANS: Readonly<Record<string, Point>> = {
  ArrowLeft: { x: -PITCH.x, y: 0 },
  ArrowRight: { x: PITCH.x, y: 0 },
  ArrowUp: { x: 0, y: -PITCH.y },
  ArrowDown: { x: 0, y: PITCH.y },
};

export interface Camera {
  readonly size: Point;
  readonly centre: Point;
  readonly scale: number;
  /** The reader has moved it off the player. It goes back when they walk on. */
  readonly isPanned: boolean;
  zoom(steps: number): void;
  recentre(): void;
  onPointerMove(event: TargetedPointerEvent<Element>): void;
  onKeyDown(event: TargetedKeyboardEvent<Element>): void;
}

interface Span {
  readonly low: number;
  readonly high: number;
}

const clamp = (value: number, low: number, high: number): number =>
  Math.min(high, Math.max(low, value));

function spanOf({ rooms }: Chart, axis: "x" | "y"): Span {
  let low = 0;
  let high = 0;
  for (const { cell } of rooms.values()) {
    low = Math.min(low, cell[axis]);
    high = Math.max(high, cell[axis]);
  }
  return { low: (low - 0.65) * PITCH[axis], high: (high + 0.65) * PITCH[axis] };
}

/** As near to `target` as it can be without showing blank paper in place of rooms. */
const aim = (target: number, { low, high }: Span, seen: number): number =>
  high - low <= seen ? (low + high) / 2 : clamp(target, low + seen / 2, high - seen / 2);

function useSize(frame: RefObject<Element | null>): Point {
  const [size, setSize] = useState({ x: 0, y: 0 });
  useLayoutEffect(() => {
    const resizing = new ResizeObserver(([entry]) => {
      if (entry) setSize({ x: entry.contentRect.width, y: entry.contentRect.height });
    });
    if (frame.current) resizing.observe(frame.current);
    return () => resizing.disconnect();
  }, [frame]);
  return size;
}

export function useCamera(
  frame: RefObject<Element | null>,
  chart: Chart,
  here: number,
  isWhole: boolean,
): Camera {
  const size = useSize(frame);
  const [chosenScale, setScale] = useState<number | null>(null);
  const [panned, setPanned] = useState<Point | null>(null);
  useLayoutEffect(() => setPanned(null), [here]);

  const across = spanOf(chart, "x");
  const down = spanOf(chart, "y");
  const fit = Math.min(size.x / (across.high - across.low), size.y / (down.high - down.low));
  const scale = chosenScale ?? clamp(fit, isWhole ? SCALE.overview : SCALE.legible, SCALE.natural);
  const player = drawing.centreOf(chart.rooms.get(here)?.cell ?? { x: 0, y: 0 });
  const centre = panned ?? {
    x: aim(player.x, across, size.x / scale),
    y: aim(player.y, down, size.y / scale),
  };

  const pan = ({ x, y }: Point): void =>
    setPanned((before) => ({
      x: clamp((before ?? centre).x + x, across.low, across.high),
      y: clamp((before ?? centre).y + y, down.low, down.high),
    }));

  return {
    size,
    centre,
    scale,
    isPanned: panned !== null,
    zoom: (steps) => setScale(clamp(scale * SCALE.step ** steps, SCALE.least, SCALE.most)),
    recentre() {
      setPanned(null);
      setScale(null);
    },
    onPointerMove({ currentTarget, pointerId, movementX, movementY }) {
      if (!currentTarget.hasPointerCapture(pointerId)) return;
      pan({ x: -movementX / scale, y: -movementY / scale });
    },
    onKeyDown(event) {
      const step = PANS[event.key];
      if (!step) return;
      event.preventDefault();
      pan(step);
    },
  };
}
