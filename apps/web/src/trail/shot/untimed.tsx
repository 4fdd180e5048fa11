import type { VNode } from "preact";

export const UNTIMED_SETTING = "trail.untimed";

export const UntimedSwitch = ({
  isOn,
  onChange,
}: {
  isOn: boolean;
  onChange(isOn: boolean): void;
}): VNode => (
  <label class="check">
    <input
      type="checkbox"
      checked={isOn}
      onChange={(event) => onChange(event.currentTarget.checked)}
    />
    Untimed shots: no clock and no typing
  </label>
);
