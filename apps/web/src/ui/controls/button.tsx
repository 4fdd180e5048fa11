import type { VNode } from "preact";
import { keepFocus } from "../input.ts";
import { Icon, type IconName } from "./icon.tsx";

interface Face {
  readonly label: string;
  readonly icon?: IconName;
  readonly isPrimary?: boolean;
}

interface Action {
  readonly label: string;
  /** A class, for its look. */
  readonly kind?: string;
  onUse(): void;
}

const classOf = ({ isPrimary }: Face): string => (isPrimary ? "button primary" : "button");

/** An unavailable button is not `disabled`, which would drop the focus. */
export function Button(props: Face & { isAvailable?: boolean; onUse(): void }): VNode {
  const { label, icon, isAvailable = true, onUse } = props;
  const use = (): unknown => isAvailable && onUse();
  return (
    <button type="button" class={classOf(props)} aria-disabled={!isAvailable} onClick={use}>
      {icon && <Icon name={icon} />}
      {label}
    </button>
  );
}

export const LinkButton = (props: Face & { href: string; onFollow?(): void }): VNode => (
  <a class={classOf(props)} href={props.href} onClick={props.onFollow} onAuxClick={props.onFollow}>
    {props.icon && <Icon name={props.icon} />}
    {props.label}
  </a>
);

/** These two stand beside a text field, which keeps the focus. */
export const Chip = ({ label, kind = "", onUse }: Action): VNode => (
  <button type="button" class={`chip ${kind}`} onMouseDown={keepFocus} onClick={onUse}>
    {label}
  </button>
);

export const IconButton = ({ icon, label, kind, onUse }: Action & { icon: IconName }): VNode => (
  <button
    type="button"
    class={kind}
    aria-label={label}
    title={label}
    data-repeats
    onMouseDown={keepFocus}
    onClick={onUse}
  >
    <Icon name={icon} />
  </button>
);
