import type { VNode } from "preact";

interface CheckboxProps {
  readonly label: string;
  readonly isOn: boolean;
  onChange(isOn: boolean): void;
}

export const Checkbox = ({ label, isOn, onChange }: CheckboxProps): VNode => (
  <label class="check bar" data-repeats>
    <input type="checkbox" checked={isOn} onChange={() => onChange(!isOn)} />
    {label}
  </label>
);
