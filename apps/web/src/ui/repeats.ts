// The second half of a double press, or a held key, was aimed at the screen before. So a run of
// presses acts once, except on a control marked `data-repeats`, such as Undo.

/** Presses closer together than this are one run. */
const DOUBLE_MS = 400;
/** Someone who has gone on pressing for this long has seen the new screen, and means it. */
const LONGEST_RUN_MS = 1200;
/** How far a finger strays between two taps. */
const NEAR_PX = 40;

const CONTROLS = "button, a, summary, label, input, select";
const EDITORS = "textarea, [contenteditable]";
const FIELDS = `${EDITORS}, input:not([type=radio], [type=checkbox])`;

type Point = Pick<MouseEvent, "clientX" | "clientY">;

interface Run {
  /** A key, or the place of a click. */
  readonly press: string | DOMRect;
  readonly control: Element;
  readonly startedAt: number;
  latestAt: number;
}

let run: Run | null = null;
const repeatedKeys = new WeakSet<KeyboardEvent>();

/** Whether this key is held, or has just been pressed already. */
export const isRepeat = (event: KeyboardEvent): boolean => repeatedKeys.has(event);

const isSoonAfter = ({ startedAt, latestAt }: Run, { timeStamp }: Event): boolean =>
  timeStamp - latestAt < DOUBLE_MS && timeStamp - startedAt < LONGEST_RUN_MS;

const allowsRepeats = (control: Element): boolean => control.closest("[data-repeats]") !== null;

function controlOf(event: Event): Element | null {
  const [target] = event.composedPath();
  return target instanceof Element ? (target.closest(CONTROLS) ?? target) : null;
}

function begin(press: Run["press"], control: Element, { timeStamp }: Event): void {
  run = { press, control, startedAt: timeStamp, latestAt: timeStamp };
}

function ignore(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}

/** The part of a control that is near a click on it. */
function placeOf({ clientX, clientY }: MouseEvent, control: Element): DOMRect {
  const { left, top, right, bottom } = control.getBoundingClientRect();
  const [x, y] = [Math.max(left, clientX - NEAR_PX), Math.max(top, clientY - NEAR_PX)];
  const [width, height] = [
    Math.min(right, clientX + NEAR_PX) - x,
    Math.min(bottom, clientY + NEAR_PX) - y,
  ];
  return new DOMRect(x, y, width, height);
}

const isIn = ({ left, top, right, bottom }: DOMRect, { clientX: x, clientY: y }: Point): boolean =>
  x >= left && x <= right && y >= top && y <= bottom;

/** The run that a press at this point belongs to, if any. */
function runAt(point: Point, event: UIEvent): Run | null {
  if (!(run?.press instanceof DOMRect && isIn(run.press, point))) return null;
  return event.detail === 2 || isSoonAfter(run, event) ? run : null;
}

/** A slider moves, a list drops and a box takes the focus before there is any click. */
function onPressDown(point: Point | undefined, event: UIEvent): void {
  const [control, earlier] = [controlOf(event), point && runAt(point, event)];
  if (earlier && control !== earlier.control && control?.matches("input, select")) ignore(event);
}

function onClick(event: MouseEvent): void {
  const control = controlOf(event);
  const isFromLabel = run?.control instanceof HTMLLabelElement && run.control.control === control;
  // A click that a key, a script or a label makes is no press of its own.
  if (!control || event.detail === 0 || isFromLabel) return;
  const earlier = runAt(event, event);
  if (earlier) {
    earlier.latestAt = event.timeStamp;
    if (control !== earlier.control || !allowsRepeats(control)) ignore(event);
  } else begin(placeOf(event, control), control, event);
}

/** Whether the browser would press, submit or type something that this key was not meant for. */
function isStray({ key, repeat }: KeyboardEvent, control: Element, first: Element): boolean {
  const isSame = control === first;
  if (isSame && (allowsRepeats(control) || control.matches(EDITORS))) return false;
  if (key === "Enter") return true;
  if (control.matches(FIELDS)) return repeat && !isSame && key.length === 1;
  return key === " " && control.matches(CONTROLS);
}

function onKeyDown(event: KeyboardEvent): void {
  const control = controlOf(event);
  if (!control) return;
  if (run?.press === event.key && (event.repeat || isSoonAfter(run, event))) {
    run.latestAt = event.timeStamp;
    repeatedKeys.add(event);
    if (isStray(event, control, run.control)) ignore(event);
  } else begin(event.key, control, event);
}

export function ignoreRepeatedPresses(): void {
  const first = { capture: true, passive: false };
  addEventListener("mousedown", (event) => onPressDown(event, event), first);
  addEventListener("touchstart", (event) => onPressDown(event.changedTouches[0], event), first);
  addEventListener("click", onClick, first);
  addEventListener("keydown", onKeyDown, first);
}
