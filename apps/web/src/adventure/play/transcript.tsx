import "./transcript.css";
import type { Log } from "@parlor/core";
import { unwrapLines } from "@parlor/games/adventure/frontend";
import { latestOf, sliceOf } from "@parlor/games/frontend";
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Exchange } from "./exchanges.ts";

/** Only so many exchanges are on the page until more are asked for, however long the game. */
const PAGE_SIZE = 100;

interface TranscriptProps {
  readonly title: string;
  readonly exchanges: Log<Exchange>;
  /** Whether its text was broken into lines for another screen. */
  readonly isWrapped: boolean;
  /** What stands under the title. */
  readonly imprint?: ComponentChildren;
  /** What follows the last exchange. */
  readonly children?: ComponentChildren;
}

export function Transcript({
  title,
  exchanges,
  isWrapped,
  imprint,
  children,
}: TranscriptProps): VNode {
  const scroller = useRef<HTMLElement>(null);
  const latest = latestOf(exchanges);
  const [turnedBack, setTurnedBack] = useState({ at: latest, pages: 0 });
  const pages = turnedBack.at === latest ? turnedBack.pages : 0;
  const first = Math.max(0, exchanges.length - PAGE_SIZE * (pages + 1));
  const shown = sliceOf(exchanges, first).map((one) => (isWrapped ? unwrapped(one) : one));

  useLayoutEffect(() => {
    const page = scroller.current;
    if (!page) return undefined;
    // This fires once at the start too, and again when a phone's keyboard or map takes up room.
    const resizing = new ResizeObserver(() => showLatest(page));
    resizing.observe(page);
    return () => resizing.disconnect();
  }, [latest]);

  function turnBack(): void {
    const top = scroller.current?.querySelector(".exchange");
    setTurnedBack({ at: latest, pages: pages + 1 });
    scroller.current?.focus();
    requestAnimationFrame(() => top?.scrollIntoView({ block: "center" }));
  }

  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <section ref={scroller} class="transcript" aria-label="Story" tabIndex={0}>
      <div class="transcript-page">
        {first > 0 && <h2 class="unseen">{title}</h2>}
        {first > 0 && (
          <button type="button" class="button transcript-earlier" onClick={turnBack}>
            Earlier pages
          </button>
        )}
        {shown.map((exchange, index) =>
          first + index === 0 ? (
            <Opening key={0} title={title} imprint={imprint} exchange={exchange} />
          ) : (
            <Said key={first + index} exchange={exchange} />
          ),
        )}
        {children}
      </div>
    </section>
  );
}

/** Parlor's own asides, such as its help, are laid out as they should be. */
const unwrapped = (exchange: Exchange): Exchange => ({
  ...exchange,
  passages: exchange.passages.map((passage) =>
    passage.tone === "aside" ? passage : { ...passage, text: unwrapLines(passage.text) },
  ),
});

/** Scrolls to the end, or to the start of a reply that is too long to see at once. */
function showLatest(page: HTMLElement): void {
  const latest = [...page.querySelectorAll<HTMLElement>(".exchange")].at(-1);
  page.scrollTop = latest?.querySelector(".typed") ? latest.offsetTop : 0;
}

/** A world opens with its title and author, which belong on the title page. */
function Opening({
  title,
  imprint,
  exchange,
}: Pick<TranscriptProps, "title" | "imprint"> & { exchange: Exchange }): VNode {
  const [first, second] = exchange.passages;
  const isTitled = first?.tone === "heading" && first.text === title;
  const byline = isTitled && second?.tone === "aside" ? second.text : null;
  const passages = exchange.passages.slice(Number(isTitled) + Number(byline !== null));
  return (
    <>
      <div class="title-page">
        <h2>{title}</h2>
        {byline && <p>{byline}</p>}
        {imprint}
        <Flourish />
      </div>
      <Said exchange={{ ...exchange, passages }} />
    </>
  );
}

export const Flourish = (): VNode => (
  <svg class="flourish" viewBox="0 0 120 12" aria-hidden="true">
    <path d="M0 6 46 5v2zM120 6 74 5v2zM60 0l6 6-6 6-6-6z" />
  </svg>
);

const Said = ({ exchange: { line, passages } }: { exchange: Exchange }): VNode => (
  <div class="exchange">
    {line !== null && (
      <p class="typed">
        <span class="unseen">You: </span>
        {line}
      </p>
    )}
    {passages.map(({ tone, text }, index) =>
      tone === "heading" ? (
        <h3 key={index}>{text}</h3>
      ) : (
        <p key={index} class={tone}>
          {text}
        </p>
      ),
    )}
  </div>
);
