/** The second half of a double click would land on the next question, and answer it unseen. */
export function ignoreRepeatClicks(event: MouseEvent): void {
  const isOnButton = event.target instanceof Element && event.target.closest(".button");
  if (event.detail < 2 || !isOnButton) return;
  event.preventDefault();
  event.stopPropagation();
}
