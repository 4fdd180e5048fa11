import { expect } from "vitest";
import { expectAccessible } from "./site.ts";

/** The rules that a theme can break, and those that axe leaves off unless it is asked. */
const SECOND_PASS = [
  "color-contrast",
  "link-in-text-block",
  "focus-order-semantics",
  "label-content-name-mismatch",
  "p-as-heading",
  "table-fake-caption",
  "target-size",
  "td-has-header",
];
const MOST_TABS = 60;

/** axe finds nothing on this screen, light or dark. */
export async function audit(page) {
  await expectAccessible(page);
  const found = await page.evaluate(async (runOnly) => {
    const { dataset } = document.documentElement;
    const flip = () => {
      dataset.theme = dataset.theme === "dark" ? "light" : "dark";
      for (const fade of document.getAnimations()) if (fade instanceof CSSTransition) fade.finish();
    };
    flip();
    const { violations } = await axe.run({ runOnly, resultTypes: ["violations"] });
    flip();
    return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
  }, SECOND_PASS);
  expect(found).toEqual([]);
}

/** Audits the dialog that a button opens, and closes it. */
export async function auditDialog(page, opener) {
  await opener.press("Enter");
  await page.getByRole("dialog").waitFor();
  await audit(page);
  await page.keyboard.press("Escape");
  await page.locator("dialog").waitFor({ state: "detached" });
  await expectFocusShown(page);
}

function describeFocus() {
  const element = document.activeElement;
  if (element === document.body) return "lost";
  // A heading or a region only holds the place.
  if (element.tabIndex < 0 && !element.matches("button")) return "shown";
  const { top, bottom } = element.getBoundingClientRect();
  if (bottom < 0 || top > innerHeight) return `out of sight: ${element.outerHTML}`;
  const isRinged = [element, element.parentElement].some(
    (one) => getComputedStyle(one).outlineStyle !== "none",
  );
  const face = element.querySelector(".card-face");
  const isLit = face && getComputedStyle(face).boxShadow.includes("5px");
  return isRinged || isLit ? "shown" : `unmarked: ${element.outerHTML}`;
}

export const expectFocusShown = (page) =>
  expect.poll(() => page.evaluate(describeFocus)).toBe("shown");

/** Tabs to a control, forwards or back as a person would, and sees the focus all the way. */
async function tabTo(page, control) {
  const target = await control.elementHandle();
  const keyToward = (element) => {
    const { activeElement } = document;
    if (element === activeElement) return null;
    const place = activeElement.compareDocumentPosition(element);
    const isAhead = Boolean(place & Node.DOCUMENT_POSITION_FOLLOWING);
    const isInGroup = element.type === "radio" && element.name === activeElement.name;
    if (isInGroup) return isAhead ? "ArrowDown" : "ArrowUp";
    return isAhead ? "Tab" : "Shift+Tab";
  };
  for (let presses = 0; presses < MOST_TABS; presses++) {
    const key = await target.evaluate(keyToward);
    if (!key) return;
    await page.keyboard.press(key);
    await expectFocusShown(page);
  }
  throw new Error(`The keyboard cannot reach ${control}`);
}

/** Works a control by keyboard alone. The focus must outlive whatever that does. */
export async function press(page, control, key = "Enter") {
  await tabTo(page, control);
  await page.keyboard.press(key);
  await expectFocusShown(page);
}

export async function typeInto(page, field, text) {
  await tabTo(page, field);
  await page.keyboard.insertText(text);
}

export async function chooseSeed(page, seed) {
  await press(page, page.getByText("For teachers"));
  await typeInto(page, page.getByLabel("Seed"), seed);
}
