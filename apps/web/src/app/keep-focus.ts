const REGIONS = "main, section, form, dialog";

/** What last had the focus, and then the regions around it, from the inside out. */
let trail: HTMLElement[] = [];

function remember({ target }: FocusEvent): void {
  if (!(target instanceof HTMLElement)) return;
  trail = [target];
  for (let around = target.parentElement; around; around = around.parentElement)
    if (around.matches(REGIONS)) trail.push(around);
}

/** Safari before 17.4 has no `checkVisibility`. */
const isShown = (element: HTMLElement): boolean =>
  element.checkVisibility?.() ?? element.getClientRects().length > 0;

const isUsable = (element: HTMLElement): boolean =>
  isShown(element) && !element.matches(":disabled, [inert], [inert] *");

/** Rests the focus on a region, where Enter does nothing and Tab goes on to what is inside. */
export function restFocus(): void {
  const region = trail.slice(1).find(isUsable) ?? document.querySelector("main");
  if (!region) return;
  if (!region.hasAttribute("tabindex")) {
    region.tabIndex = -1;
    region.onblur = () => {
      // A blur also comes when the window is left, and then the place must be kept.
      if (document.activeElement !== region) region.removeAttribute("tabindex");
    };
  }
  region.focus({ preventScroll: true });
}

function rescue(): void {
  const [last] = trail;
  const isElsewhere = document.activeElement !== last && document.activeElement !== document.body;
  if (last && !isElsewhere && !isUsable(last)) restFocus();
}

// A screen sends the focus where it is best. This catches it wherever a screen does not.
addEventListener("focusin", remember);
new MutationObserver(rescue).observe(document.body, {
  subtree: true,
  childList: true,
  attributeFilter: ["class", "disabled", "hidden", "inert", "open"],
});
