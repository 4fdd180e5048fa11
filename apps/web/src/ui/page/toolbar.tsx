import "./toolbar.css";
import { listingOf } from "@parlor/games/frontend";
import type { ComponentChildren, VNode } from "preact";
import { HOME } from "../../app/route.ts";
import { Icon, type IconName } from "../controls/icon.tsx";
import { keepFocus } from "../input.ts";

export const Toolbar = ({
  game,
  title,
  seed,
  children,
}: {
  game: string;
  /** In place of the game's. */
  title?: string;
  seed?: string | null;
  children?: ComponentChildren;
}): VNode => (
  <header class={`toolbar screen-only ${children ? "in-game" : ""}`}>
    <nav class="toolbar-inner" aria-label="Game">
      <ToolLink icon="home" label="Home" href={HOME} />
      <h1>{title ?? listingOf(game)?.title}</h1>
      {seed && (
        <p class="toolbar-seed">
          Seed: <bdi>{seed}</bdi>
        </p>
      )}
      {children}
    </nav>
  </header>
);

interface ToolProps {
  readonly icon: IconName;
  readonly label: string;
  readonly isAvailable?: boolean;
  /** Each of several quick presses counts. */
  readonly repeats?: boolean;
  onUse(): void;
}

/** An unavailable tool is not `disabled`, which would drop the focus after the last undo. */
export const Tool = ({ icon, label, isAvailable = true, repeats, onUse }: ToolProps): VNode => (
  <button
    type="button"
    class="tool"
    aria-disabled={!isAvailable}
    data-repeats={repeats}
    onMouseDown={keepFocus}
    onClick={() => isAvailable && onUse()}
  >
    <Icon name={icon} /> {label}
  </button>
);

export const ToolLink = (props: { icon: IconName; label: string; href: string }): VNode => (
  <a class="tool" href={props.href}>
    <Icon name={props.icon} /> {props.label}
  </a>
);
