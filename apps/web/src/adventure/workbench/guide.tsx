import "./guide.css";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import tutorial from "../../../../../docs/authors/writing-a-world.md";
import format from "../../../../../docs/reference/world-format.md";

/** The site's router owns the `#`, and the other pages of the docs are not on the site. */
function adaptLinks(page: HTMLElement): void {
  const headings = [...page.querySelectorAll<HTMLElement>("h2, h3")];
  for (const link of page.querySelectorAll("a")) {
    const heading = headings.find(
      ({ textContent }) => `#${textContent?.toLowerCase().replaceAll(" ", "-")}` === link.hash,
    );
    if (!heading) link.replaceWith(...link.childNodes);
    link.addEventListener("click", (event) => {
      event.preventDefault();
      heading?.setAttribute("tabindex", "-1");
      heading?.focus();
      heading?.scrollIntoView();
    });
  }
}

/** The docs' two pages on writing a world, made HTML by the build. */
export function Guide(): VNode {
  const page = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (!page.current) return;
    adaptLinks(page.current);
    // The keyboard must be able to scroll a wide example.
    for (const example of page.current.querySelectorAll("pre")) example.tabIndex = 0;
  }, []);
  return <div ref={page} class="guide" dangerouslySetInnerHTML={{ __html: tutorial + format }} />;
}
