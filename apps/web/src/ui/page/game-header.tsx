import "./setup.css";
import type { VNode } from "preact";
import { useContext } from "preact/hooks";
import { FormPurpose } from "../../session/form-purpose.ts";
import { LinkButton } from "../controls/button.tsx";

export interface GameHeaderProps {
  readonly cover: VNode;
  readonly title: string;
  readonly blurb: string;
  /** To the game's other page. */
  readonly link?: { readonly label: string; readonly href: string };
}

/** The lid of the box, at the head of every game's first page. */
export function GameHeader({ cover, title, blurb, link }: GameHeaderProps): VNode {
  const { kind, choice } = useContext(FormPurpose);
  return (
    <>
      <header class="welcome panel">
        <div class="welcome-cover">{cover}</div>
        <div class="welcome-words stack">
          <h2>{title}</h2>
          <p>{blurb}</p>
          {link && kind === "thisScreen" && (
            <div>
              <LinkButton {...link} />
            </div>
          )}
        </div>
      </header>
      {choice}
    </>
  );
}
