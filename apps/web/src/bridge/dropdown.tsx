import "./dropdown.css";
import type { VNode } from "preact";
import { useId } from "preact/hooks";

interface DropdownProps<Value> {
  readonly label: string;
  readonly value: Value;
  readonly among: readonly Value[];
  show(value: Value): string;
  onChoose(value: Value): void;
}

export function Dropdown<Value extends string | number>(props: DropdownProps<Value>): VNode {
  const { label, value, among, show, onChoose } = props;
  const id = useId();
  return (
    <div class="bridge-dropdown">
      <label for={id}>{label}</label>
      <select
        id={id}
        class="field"
        value={value}
        onChange={({ currentTarget }) => onChoose(among[currentTarget.selectedIndex] ?? value)}
      >
        {among.map((one) => (
          <option key={one} value={one}>
            {show(one)}
          </option>
        ))}
      </select>
    </div>
  );
}
