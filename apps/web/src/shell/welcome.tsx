import "./setup.css";
import type { ComponentChildren, VNode } from "preact";

interface WelcomeProps {
  readonly cover: VNode;
  readonly title: string;
  readonly children: ComponentChildren;
}

/** The lid of the box, at the head of every game's first page. */
export const Welcome = ({ cover, title, children }: WelcomeProps): VNode => (
  <header class="welcome">
    <div class="welcome-cover">{cover}</div>
    <div class="welcome-words stack">
      <h2>{title}</h2>
      {children}
    </div>
  </header>
);
