import type { VNode } from "preact";

export interface SelectProps<Value> {
  readonly among: readonly Value[];
  readonly value: NoInfer<Value>;
  show?(value: NoInfer<Value>): string;
  onChoose(value: NoInfer<Value>): void;
}

export function Select<const Value extends string | number>(
  props: SelectProps<Value> & { id?: string; class?: string; "aria-label"?: string },
): VNode {
  const { among, value, show = String, onChoose, ...attributes } = props;
  const choose = (at: number): void => onChoose(among[at] ?? value);
  return (
    <select
      class="field"
      {...attributes}
      value={value}
      onChange={({ currentTarget }) => choose(currentTarget.selectedIndex)}
    >
      {among.map((one) => (
        <option key={one} value={one}>
          {show(one)}
        </option>
      ))}
    </select>
  );
}
