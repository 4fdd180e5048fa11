import "./setup.css";
import type { ComponentChildren, VNode } from "preact";

interface GameHeaderProps {
  readonly cover: VNode;
  readonly title: string;
  readonly children: ComponentChildren;
}

/** The lid of the box, at the head of every game's first page. */
export const GameHeader = ({ cover, title, children }: GameHeaderProps): VNode => (
  <header class="welcome">
    <div class="welcome-cover">{cover}</div>
    <div class="welcome-words stack">
      <h2>{title}</h2>
      {children}
    </div>
  </header>
);
