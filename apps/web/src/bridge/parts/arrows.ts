const STEPS: Readonly<Record<string, number>> = {
  ArrowLeft: -1,
  ArrowUp: -1,
  ArrowRight: 1,
  ArrowDown: 1,
};

/** Lets the arrows, Home and End go round the buttons inside the element that hears the key. */
export function walkButtons(event: KeyboardEvent): void {
  const { currentTarget: group, key } = event;
  if (!(group instanceof Element) || event.altKey || event.ctrlKey || event.metaKey) return;
  const buttons = [...group.querySelectorAll<HTMLElement>("button:enabled")];
  const at = buttons.findIndex((button) => button.matches(":focus"));
  const step = STEPS[key];
  const place = step ? (at + step) % buttons.length : { Home: 0, End: -1 }[key];
  if (place === undefined) return;
  event.preventDefault();
  event.stopPropagation();
  buttons.at(place)?.focus();
}
