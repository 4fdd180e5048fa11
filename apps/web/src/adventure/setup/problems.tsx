import { sentence } from "@parlor/games/frontend";
import type { Problem } from "@parlor/parsers";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

export interface Rejected {
  readonly file: string;
  /** Its mistakes, or why it could not be read at all. */
  readonly cause: readonly Problem[] | string;
}

export function Problems({ rejected }: { rejected: Rejected }): VNode {
  const { file, cause } = rejected;
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    heading.current?.focus();
    heading.current?.scrollIntoView();
  }, [rejected]);
  return (
    <section class="problems panel trouble stack">
      <h2 ref={heading} tabIndex={-1}>
        {file} cannot be opened
      </h2>
      {typeof cause === "string" ? (
        <p>{cause}</p>
      ) : (
        <ol>
          {cause.map(({ line, column, message }, index) => (
            <li key={index}>
              <span class="soft">
                Line {line}, column {column}
              </span>{" "}
              {sentence(message)}
            </li>
          ))}
        </ol>
      )}
    </section>
  );
}
